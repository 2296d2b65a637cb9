import { beforeEach, describe, expect, test } from "vitest";
import { useTable } from "../../table/seats.mjs";
import { codesOf, deal, enter, MAP, news, NOW, PARTY } from "./run-support.mjs";
import { press, putOnTop, roll, runOf, saveOf, shortcuts, tool } from "./run-support.mjs";

const seats = useTable(["GM", "Alice"]);
beforeEach(() => seats.stage(PARTY));

const { hitPoints, rolled, stack, start } = shortcuts(seats);

/** Replaces the last roll in the chat with a new save of Mira's. */
async function reroll(face) {
  await seats.Alice.dice(face);
  await seats.Alice.run(async () => {
    const [again] = await mira.rollSavingThrow({ ability: "dex" }, { configure: false }, { create: false });
    await game.messages.contents.findLast(message => message.rolls.length).update({ rolls: [JSON.stringify(again)] });
  });
}

describe("hazards", () => {
  test("2♣ saves go by marching order, and those who all fall die only if the GM says so", async () => {
    await start("2C");
    await seats.GM.click(`${MAP} [data-hr=moveUp]`);
    await roll(seats, { Randal: 1, Mira: 1 });
    await roll(seats, { Mira: 19, Randal: 17 });
    expect(await seats.GM.texts('#chat .message:nth-last-child(-n+5) [data-card="dungeon.rolls"] .hr-badge')).toEqual([
      "19",
      "19",
    ]);
    expect(await news(seats.Alice)).toMatch(/Bludgeoning damage: 2d6 .*Piercing damage: 1d12/);
    const left = 200 - (await rolled());
    expect(await hitPoints()).toEqual([left, left]);
    await roll(seats, { Mira: 1, Randal: 1 });
    expect(await seats.Alice.text(NOW)).toBe("The GM has the next move.");
    await press(seats, "die");
    expect(await seats.GM.read(() => [mira.statuses.has("dead"), mira.system.attributes.hp.value])).toEqual([true, 0]);
    await tool(seats, "undo");
    await press(seats, "spare");
    expect([await hitPoints(), await seats.GM.read(() => mira.statuses.has("dead"))]).toEqual([[left, left], false]);
  });

  test("5♣ is halved by a save, a changed roll is played again, and Undo keeps healing since", async () => {
    await start("5C");
    await press(seats, "no");
    await roll(seats, { Randal: 14, Mira: 2 });
    const [full, half] = [await rolled(), Math.floor((await rolled()) / 2)];
    expect(await news(seats.Alice)).toContain("Necrotic damage: 8d6");
    expect(await hitPoints()).toEqual([200 - half, 200 - full]);

    await reroll(19);
    expect(await hitPoints()).toEqual([200 - half, 200 - half]);

    await seats.GM.run(() => mira.update({ "system.attributes.hp.value": 100 }));
    await tool(seats, "undo");
    expect(await hitPoints()).toEqual([200, 100 + half]);
  });

  test("a roll that is changed after play has moved on changes nothing, and the GM is told", async () => {
    await start("4C");
    await roll(seats, { Randal: 15, Mira: 2 });
    await enter(seats, "8H");
    await reroll(19);
    expect(await seats.GM.notices()).toEqual([expect.stringContaining("after play had moved on")]);
    expect(await seats.GM.read(() => mira.effects.size)).toBe(1);
  });

  test("a trap's damage can bring shock, which Undo takes back with it", async () => {
    await seats.GM.run(() => mira.update({ "system.attributes.hp": { value: 34, max: 34 } }));
    await start("5C");
    await press(seats, "no");
    await roll(seats, { Randal: 20, Mira: 2 });
    const saves = () => seats.Alice.count('#chat [data-card^="harm."] [data-hr=roll]');
    expect([(await rolled()) >= 17, await saves()]).toEqual([true, 1]);
    await tool(seats, "undo");
    expect(await saves()).toBe(0);
  });

  test("F31 8♣ discards the red card alone, and shows nothing of the black ones", async () => {
    await start("8C");
    await putOnTop(seats, "KS", "6C", "4D");
    await roll(seats, { Randal: 15, Mira: 15 });
    const save = await saveOf(seats);
    expect(await stack("pile")).toEqual(["Greater Healing"]);
    expect(await seats.Alice.html()).not.toMatch(/Devourer|Chapel/);
    expect(codesOf(save, save.run.discards)).toEqual(["4D"]);
  });

  test("4♣ gives disadvantage on the next initiative, and no other", async () => {
    await start("4C");
    await roll(seats, { Randal: 15, Mira: 2 });
    await enter(seats, "2S");
    await press(seats, "fight");
    const dice = () =>
      game.messages.filter(m => m.flags.core?.initiativeRoll).map(m => m.rolls[0].dice[0].results.length);
    expect([(await seats.GM.read(dice)).sort(), await seats.GM.read(() => mira.effects.size)]).toEqual([[1, 2], 0]);
    await tool(seats, "undo");
    expect([await seats.GM.read(dice), await seats.GM.read(() => mira.effects.size)]).toEqual([[], 1]);
  });

  test("a player who has closed the map is asked for a save in a window", async () => {
    await deal(seats);
    await enter(seats, "4C");
    await seats.Alice.click(`${MAP} [data-action=close]`);
    await press(seats, "start");
    expect([await seats.Alice.count(".hr-card-window [data-hr=roll]"), await seats.Alice.count(MAP)]).toEqual([2, 0]);
  });

  test("2♣ gives a dwarf advantage to spot it", async () => {
    await seats.GM.run(() => mira.createEmbeddedDocuments("Item", [{ name: "Hill Dwarf", type: "race" }]));
    await start("2C");
    await roll(seats, { Randal: 1, Mira: [1, 20] });
    expect(await news(seats.Alice)).toContain("You edge around the pit");
  });

  test("7♣ shoots the last in line, and only the neutral or evil may recruit it", async () => {
    await deal(seats);
    await enter(seats, "7C");
    await seats.GM.dice(20);
    await press(seats, "start");
    expect(await news(seats.Alice)).toMatch(/critical hit strikes Mira.*dice doubled/);
    expect([await hitPoints(), await seats.Alice.texts(`${NOW} .hr-row strong`)]).toEqual([
      [200, 200 - (await rolled())],
      ["Mira"],
    ]);
    await roll(seats, { Mira: 10 });
    expect((await runOf(seats)).companions).toMatchObject([{ name: "Kenku Assassin" }]);
  });

  test("A♣ sets two cards' creatures against the party in one fight", async () => {
    await deal(seats);
    await enter(seats, "AC");
    await putOnTop(seats, "JC", "6C");
    await press(seats, "start");
    expect(await seats.Alice.texts(`${MAP} .hr-reading h2`)).toEqual(["Vampire’s Resting Place", "Haunted Chapel"]);
    await press(seats, "start");
    await roll(seats, { Mira: 1 });
    await press(seats, "fight");
    expect(await seats.GM.read(() => game.combat.combatants.size)).toBe(2 + 1 + 3);
    await press(seats, "won");
    await press(seats, "no");
    const save = await saveOf(seats);
    expect([codesOf(save, save.run.rooms[save.run.at].cards), save.run.agenda]).toEqual([["AC", "6C"], []]);
  });

  test("3♣ sets those who fail against the rest", async () => {
    await start("3C");
    await roll(seats, { Randal: 2, Mira: 18 });
    const state = () => seats.GM.read(() => [game.combat?.started ?? false, randal.effects.size, mira.effects.size]);
    expect(await state()).toEqual([true, 1, 0]);
    await press(seats, "over");
    expect(await state()).toEqual([false, 0, 0]);
  });

  test("9♣ is crossed by turns: armour flounders and drowns, and each entry draws two snakes", async () => {
    await start("9C");
    await press(seats, "dash");
    await roll(seats, { Randal: [20, 2] });
    const snakes = () => seats.GM.read(() => game.combat.combatants.size - 2);
    expect([await hitPoints(), await snakes()]).toEqual([[200 - (await rolled()), 200], 4]);
    const drowned = await rolled();
    expect(drowned).toBeGreaterThan(0);
    await press(seats, "gills");
    await press(seats, "dash");
    await roll(seats, { Randal: [2, 2] });
    expect(await seats.Alice.texts(`${NOW} .hr-row-text span`)).toEqual(["60 ft to go", "Across"]);
    expect([await hitPoints(), await snakes()]).toEqual([[200 - drowned, 200], 4]);
    await press(seats, "again");
    await press(seats, "swim");
    await roll(seats, { Randal: [20, 20] });
    expect(await snakes()).toBe(6);
  });

  test("10♣ is too much for Strength 28, and a kept rest disables it", async () => {
    await start("10C", { short: "1" });
    expect(await seats.GM.text(`${NOW} [data-hr=break]:disabled`)).toContain("Strength 28 of 50");
    await seats.GM.click("[data-hr=hand-raise]");
    expect([await seats.Alice.count(".hr-door[data-kind=barred]"), (await runOf(seats)).hand]).toEqual([0, []]);
  });
});
