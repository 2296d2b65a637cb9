import { describe, expect, test } from "vitest";
import { useTable } from "../../table/seats.mjs";
import { artisan, begin, bench, figures, NEXT, pass, PLATE, purse, wizard } from "./support.mjs";

describe.each([
  ["2014", "legacy", "items"],
  ["2024", "modern", "equipment24"],
])("in a %s world", (edition, rulesVersion, pack) => {
  const seats = useTable(["GM"], { settings: { "dnd5e.rulesVersion": rulesVersion } });

  test("F23 CRAFT-5 a level 2 scroll takes 3 days and 250 gp, is usable, and is of this edition", async () => {
    const { GM } = seats;
    await seats.stage({ ilse: { actor: wizard() } }, { scene: false });
    await bench(GM, "ilse", "Scorch");
    expect(await figures(GM)).toEqual(["250 gp", "3 days"]);
    await GM.click(NEXT, { text: "Pay 250 gp and start" });
    await pass(GM, 3);
    const scroll = await GM.run(async () => {
      const item = ilse.items.getName("Spell Scroll: Scorch");
      const facts = { rules: item.system.source.rules, blank: item._stats.compendiumSource };
      const slots = ilse.system.spells.spell2.value;
      const used = await item.system.activities.getByType("attack")[0].use({ subsequentActions: false }, noDialog);
      return {
        ...facts,
        isCast: !!used.message,
        isGone: !ilse.items.has(item.id),
        slots: slots - ilse.system.spells.spell2.value,
      };
    });
    expect(scroll).toEqual({
      rules: edition,
      blank: expect.stringContaining(`dnd5e.${pack}.`),
      isCast: true,
      isGone: true,
      slots: 0,
    });
    expect((await purse(GM, "ilse")).gp).toBe(4_750);
  });

  test("CRAFT-1 plate from either edition's compendium comes out as this world's", async () => {
    const { GM } = seats;
    await GM.run(() => game.settings.set("hearthrules", "craftingComplications", false));
    await seats.stage({ brann: { actor: artisan("Brann", "smith", { gp: 1_500 }) } }, { scene: false });
    for (const uuid of [PLATE, "Compendium.dnd5e.items.Item.OjkIqlW2UpgFcjZa"]) await begin(GM, "brann", uuid);
    await pass(GM, 300);
    const made = await GM.run(() =>
      brann.itemTypes.equipment.map(({ system }) => [system.source.rules, system.price.value]),
    );
    expect(made).toEqual([
      [edition, 1_500],
      [edition, 1_500],
    ]);
  });

  test("every item and spell of this edition's packs gets a quote or a named reason", async () => {
    const { GM } = seats;
    await seats.stage({ ilse: { actor: wizard() } }, { scene: false });
    const answers = await GM.run(
      async names => {
        const found = [];
        for (const name of names) {
          for (const item of await game.packs.get(`dnd5e.${name}`).getDocuments()) {
            const { reason, ...quote } = await game.modules.get("hearthrules").api.downtime.quote(ilse, item.uuid);
            const isNamed = game.i18n.has(`HEARTHRULES.downtime.reasons.${reason}`) && reason !== "gone";
            const isSound = [quote.copper, quote.days].every(value => Number.isInteger(value) && value > 0);
            found.push({ name: item.name, isAnswered: reason ? isNamed : isSound, reason });
          }
        }
        return found;
      },
      [pack, edition === "2014" ? "spells" : "spells24"],
    );
    expect(answers.filter(({ isAnswered }) => !isAnswered)).toEqual([]);
    expect(answers.filter(({ reason }) => reason).length / answers.length).toBeLessThan(0.2);
  });

  test("CRAFT-1 a container is made with all that its compendium packs into it", async () => {
    const { GM } = seats;
    await seats.stage({ brann: { actor: artisan("Brann", "smith", { gp: 1_500 }) } }, { scene: false });
    const wanted = await GM.run(async name => {
      const { index } = game.packs.get(`dnd5e.${name}`);
      const inside = ({ _id }) => index.filter(entry => entry.system?.container === _id);
      const [fullest] = index
        .filter(({ type }) => type === "container")
        .sort((a, b) => inside(b).length - inside(a).length);
      await game.modules.get("hearthrules").api.downtime.start(brann, fullest.uuid, { waive: true });
      return inside(fullest)
        .map(entry => entry.name)
        .sort();
    }, pack);
    await pass(GM, 20);
    const packed = await GM.run(() => {
      const outer = brann.itemTypes.container.find(item => !item.system.container);
      return brann.items
        .filter(item => item.system.container === outer.id)
        .map(item => item.name)
        .sort();
    });
    expect(packed).toEqual(wanted);
  });
});
