import { beforeEach, describe, expect, test } from "vitest";
import { CARDS } from "../../../packs/dungeon/cards.ts";
import { TREASURES } from "../../../packs/dungeon/treasure.ts";
import { everyStep, parseBehaviour } from "../../../src/rules/dungeon/card.ts";
import { character } from "../../table/cast/index.mjs";
import { useTable } from "../../table/seats.mjs";
import { importCastle } from "./cards-support.mjs";

const stepsOf = code => parseBehaviour(CARDS.find(card => card.code === code)).behaviour.steps;
const table = (key, more) => ({ type: "table", table: key, count: "1", modifier: 0, ...more });
const CREATURES = [
  ...new Set([...JSON.stringify(CARDS).matchAll(/"creature":"([^"]+)"/g)].map(([, reference]) => reference)),
];
const RARITIES = { b: "uncommon", c: "rare", d: "veryRare", f: "uncommon", g: "rare", h: "veryRare", i: "legendary" };

describe.each([
  ["legacy", "2014"],
  ["modern", "2024"],
])("under the %s rules", (version, rules) => {
  const seats = useTable(["GM"], { settings: { "dnd5e.rulesVersion": version } });
  beforeEach(async () => {
    await seats.stage({ hero: { actor: character() } });
    await importCastle(seats);
    await seats.GM.run(async () => void (globalThis.content = await game.modules.get("hearthrules").api.cardContent()));
  });
  const roll = step => seats.GM.run(step => content.rollLoot(step, 2), step);
  const refusal = step =>
    seats.GM.run(
      step =>
        content
          .aboutCard("Pantry", () => content.rollLoot(step, 2))
          .catch(({ key, words }) => game.i18n.format(`HEARTHRULES.${key}`, words)),
      step,
    );

  test("every creature of every card resolves, and is imported once", async () => {
    const found = await seats.GM.run(async references => {
      const editions = [];
      for (const reference of [...references, ...references]) {
        const actor = await content.worldCreature(reference);
        if (reference.startsWith("srd:")) editions.push(actor._stats.compendiumSource.split(".")[2]);
      }
      return { packs: [...new Set(editions)], actors: game.actors.size };
    }, CREATURES);
    const imported = CREATURES.filter(reference => reference.startsWith("srd:")).length;
    expect(found).toEqual({ packs: [rules === "2014" ? "monsters" : "actors24"], actors: 12 + imported });
  });

  test.each(TREASURES)("every row of $name gives something that a character can carry", async ({ key, rows }) => {
    const given = await seats.GM.run(
      async ({ step, id }) => {
        const table = game.tables.find(({ name }) => name === id);
        const made = [];
        for (const { range } of table.results.contents) {
          await table.update({ formula: String(range[0]) });
          const { gold, items } = await content.rollLoot(step, 2);
          const sources = await Promise.all(items.map(content.itemSource));
          const carried = await hero.createEmbeddedDocuments("Item", sources);
          made.push({
            any: gold[0] + carried.length > 0,
            kinds: carried.map(({ system }, i) => {
              const { item } = items[i];
              return [
                system.rarity,
                item.includes(".spells") ? (item.includes("24.") ? "2024" : "2014") : system.source.rules,
              ];
            }),
          });
          await hero.deleteEmbeddedDocuments(
            "Item",
            carried.map(item => item.id),
          );
        }
        return made;
      },
      { step: table(`own:${key}`), id: TREASURES.find(each => each.key === key).name },
    );
    expect(given.filter(({ any }) => any)).toHaveLength(rows.length);
    const rarity = RARITIES[key.replace("table-", "")];
    if (rarity) expect(given.map(({ kinds }) => kinds)).toEqual(rows.map(() => [[rarity, rules]]));
  });

  test("every loot step of every card can be rolled", async () => {
    const steps = everyStep(CARDS.flatMap(card => parseBehaviour(card).behaviour.steps));
    for (const step of steps.filter(({ type }) => ["gold", "item", "scroll", "table"].includes(type))) {
      const { gold, goods, items } = await roll(step);
      expect(gold[1] + goods[1] + items.length).toBeGreaterThan(0);
    }
  });

  test("3♦: a 13 is a greatsword, which is +1 and magical", async () => {
    await seats.GM.dice(13);
    const { items } = await roll(stepsOf("3D")[0]);
    const made = await seats.GM.run(async find => {
      const [{ name, system }] = await hero.createEmbeddedDocuments("Item", [await content.itemSource(find)]);
      return [name, Number(system.magicalBonus), system.properties.has("mgc")];
    }, items[0]);
    expect(made).toEqual(["Greatsword +1", 1, true]);
  });

  test("6♦: the penalty lowers each roll, to no less than 1", async () => {
    await seats.GM.dice(1, 3, 100);
    const { items } = await roll(stepsOf("6D")[0]);
    expect(items.map(({ item }) => item)).toEqual([
      "srd:potion-of-animal-friendship",
      expect.stringMatching(/^Compendium.dnd5e.spells/),
    ]);
  });

  test("7♦: a rare potion becomes a scroll of level 4 or 5", async () => {
    await seats.GM.dice(1, 5, 2);
    const { items } = await roll(stepsOf("7D")[0]);
    expect(await seats.GM.run(async uuid => (await fromUuid(uuid)).system.level, items[0].item)).toBe(5);
  });

  test("K♦: goods are rolled for each character", async () => {
    await seats.GM.dice(3, 7);
    expect(await roll(stepsOf("KD")[3])).toEqual({ gold: [0, 0], goods: [3000, 7000], items: [] });
  });

  test("DECK-11: a GM's own table gives its items and its words, and one that rolls on itself is refused", async () => {
    const uuid = await seats.GM.run(async () => {
      const results = [
        { type: "document", documentUuid: game.items.getName("Wooden Fang").uuid, range: [1, 1] },
        { type: "text", description: "<p>A <b>glass</b> eye</p>", range: [2, 2] },
        { type: "document", documentUuid: "RollTable.mine000000000000", range: [3, 3] },
      ];
      return (
        await RollTable.create({ _id: "mine000000000000", name: "Mine", formula: "1d3", results }, { keepId: true })
      ).uuid;
    });
    await seats.GM.dice(1, 3, 2);
    expect((await roll(table(uuid, { count: "2" }))).items.map(({ name }) => name)).toEqual([
      "Wooden Fang",
      "A glass eye",
    ]);
    await seats.GM.run(() => void game.tables.getName("Mine").update({ formula: "3" }));
    expect(await refusal(table(uuid))).toMatch(/^Pantry: The table "Mine" leads to too many/);
  });

  test("what is missing is named, with the card", async () => {
    await seats.GM.run(() => game.tables.getName("Table B").delete());
    expect(await refusal(table("own:table-b"))).toMatch(/^Pantry: The deck's "table-b" is not in this world/);
    expect(await refusal(table("RollTable.gone000000000000"))).toMatch(/no longer exists/);
    expect(await refusal({ type: "item", item: "srd:dagger", count: "500" })).toMatch(/at most 100/);
    await seats.GM.run(() => {
      globalThis.removed = ["dnd5e.items", "dnd5e.equipment24"].map(id => [id, game.packs.get(id)]);
      for (const [id] of removed) game.packs.delete(id);
    });
    const message = await refusal({ type: "item", item: "srd:dagger", count: "1" });
    await seats.GM.run(() => removed.forEach(([id, pack]) => game.packs.set(id, pack)));
    expect(message).toContain(`"dagger" is not in the compendium dnd5e.${rules === "2014" ? "items" : "equipment24"}`);
  });
});
