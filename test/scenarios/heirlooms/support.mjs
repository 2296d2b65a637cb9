import { character, npc } from "../../table/cast/index.mjs";

export const HAMMER = "hammer-of-steelforge";
export const NEWS = '#chat [data-card="heirlooms.rung"]';

export const hero = (level, more = {}) => ({ actor: character({ name: "Dagna", level, ...more }), owner: "Alice" });
export const monster = (value, subtype = "", more = {}) => ({
  actor: npc({ system: { details: { type: { value, subtype } } }, ...more }),
});

/** Each works on the first heirloom, or the only weapon, of the actor `who`. A task of `onItem` knows it as `held`. */
export function heirloomTools(seats) {
  async function onItem(seat, who, task, argument) {
    await seat.run(key => {
      const { items } = globalThis[key];
      globalThis.held = items.find(it => it.flags.hearthrules?.heirloom) ?? items.find(it => it.type === "weapon");
    }, who);
    return seat.run(task, argument);
  }
  return {
    onItem,
    give: (who, identifier = HAMMER) =>
      seats.GM.run(
        async ([key, wanted]) => {
          const shipped = await game.packs.get("hearthrules.heirlooms").getDocuments();
          const data = game.items.fromCompendium(shipped.find(it => it.identifier === wanted));
          data.system.equipped = true;
          await globalThis[key].createEmbeddedDocuments("Item", [data]);
        },
        [who, identifier],
      ),
    setLevel: (who, levels, seat = seats.Alice) =>
      seat.run(
        async ([key, to]) => void (await globalThis[key].itemTypes.class[0].update({ "system.levels": to })),
        [who, levels],
      ),
    /** Uses left of each activity that is open, but for the attack. */
    uses: (who, seat = seats.Alice) =>
      onItem(seat, who, () =>
        Object.fromEntries(
          held.system.activities.filter(it => it.canUse && it.type !== "attack").map(it => [it.name, it.uses.value]),
        ),
      ),
    use: (who, name, seat = seats.Alice) =>
      onItem(
        seat,
        who,
        async wanted => {
          const activity = held.system.activities.find(it => it.name === wanted);
          // The shift key picks the first activity of a spell that has several.
          const event = new MouseEvent("click", { shiftKey: true });
          await activity.use({ event, create: false, subsequentActions: false }, { configure: false });
        },
        name,
      ),
    dice: (who, config = {}, seat = seats.Alice) =>
      onItem(
        seat,
        who,
        async given => {
          const rolls = await held.system.activities.getByType("attack")[0].rollDamage(given, { configure: false });
          return rolls.flatMap(roll => roll.dice.map(die => `${die.number}d${die.faces}`)).join(" + ");
        },
        config,
      ),
    openSheet: (who, seat) => onItem(seat, who, () => void held.sheet.render({ force: true })),
    passDays: days => seats.GM.run(async n => void (await game.time.advance(n * 86_400)), days),
  };
}
