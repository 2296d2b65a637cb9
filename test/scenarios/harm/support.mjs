import { character } from "../../table/cast/index.mjs";
import { light, offer } from "../inspiration/cast.mjs";
import { fight, nextTurn, set, setMode } from "../support.mjs";

export const SAVES = '#chat [data-card="harm.saves"]';
export const ROLL = '#chat .hr-card [data-hr="roll"]';

export const hero = (options, owner = "Alice") => ({ actor: character({ name: "Randal", ...options }), owner });

/** What the tests of harm do again and again. Actors are named by their staged keys. */
export function harmTools(seats) {
  const gm = (task, argument) => seats.GM.run(task, argument);
  return {
    hurt: (key, value, type = "slashing") =>
      gm(hit => void globalThis[hit.key].applyDamage([hit], {}), { key, value, type }),
    setHP: (key, hp) => gm(plan => void globalThis[plan.key].update({ "system.attributes.hp": plan.hp }), { key, hp }),
    hp: key => gm(name => globalThis[name].system.attributes.hp, key),
    statuses: key => gm(name => [...globalThis[name].statuses], key),
    effects: key =>
      gm(name => globalThis[name].effects.filter(each => each.flags.hearthrules).map(each => each.name), key),
    set: (key, value) => set(seats, key, value),
    passDays: days => gm(count => game.time.advance(count * 86_400), days),

    async injure(key, ...injuries) {
      for (const injury of injuries)
        await gm(
          ([name, row]) => game.modules.get("hearthrules").api.harm.injure(globalThis[name], row),
          [key, injury],
        );
    },

    /** Alice rolls `d20` on the last card that asks; the GM's client rolls `onTable` if she fails. */
    async save(d20, onTable) {
      await seats.Alice.dice(d20);
      if (onTable) await seats.GM.dice(onTable);
      await seats.Alice.click(ROLL);
    },

    /** Alice spends inspiration on rolling Randal's last roll again. */
    async retry(d20) {
      await light(seats.GM, "randal");
      await seats.Alice.dice(d20);
      await seats.Alice.click(offer("retry"));
    },

    /** The first key acts first. */
    async fight(...keys) {
      await setMode(seats, "standard");
      await fight(seats, Object.fromEntries(keys.map((key, i) => [key, 20 - i])));
    },
    nextTurn: () => nextTurn(seats),

    /** Use a healing item of `healer`'s, and apply its roll to `key`. */
    healWith: (healer, item, key, { seat = seats.GM, ...usage } = {}) =>
      seat.run(
        async plan => {
          const activity = activityOf(globalThis[plan.healer], plan.item);
          const { message } = await activity.use({ ...plan.usage, subsequentActions: false }, noDialog);
          const [roll] = await activity.rollDamage({}, noDialog, rig.versions.fromCard(message));
          const originatingMessage = game.messages.contents.at(-1);
          await globalThis[plan.key].applyDamage([{ value: roll.total, type: roll.options.type }], {
            originatingMessage,
          });
        },
        { healer, item, key, usage },
      ),
  };
}
