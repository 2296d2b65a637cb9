import { expect, test } from "vitest";
import { amountFormula, gainedBetween, rung, stampsFor } from "../../src/rules/heirloom-ladders.ts";
import { amountAt, appliesTo, inForce } from "../../src/rules/heirlooms.ts";

test.each([
  ["Orcs", "orc", true],
  ["orc", "Half-Orc", true],
  ["goblinoids", "shapechanger, Goblinoid", true],
  ["elves", "Elf", true],
  ["monstrosities", "monstrosity", true],
  ["zombies", "zombie", true],
  ["yuan ti", "Yuan-Ti", true],
  ["orc", "sorcerer", false],
  ["giant", "", false],
])("HEIR-3: dice against %j apply to %j: %s", (foe, kind, applies) => {
  expect(appliesTo(rung("dice", 1, { against: [foe] }), [["humanoid", kind]])).toBe(applies);
});

test("HEIR-3: a higher rung replaces a lower one of the same power alone, in any order", () => {
  const [one, two] = [rung("bonus", 5), rung("bonus", 11, { base: 2 })];
  const [always, undead] = [rung("dice", 2), rung("dice", 3, { against: ["undead"] })];
  expect(inForce([two, undead, one, always], 10)).toEqual([always, undead, one]);
  expect(inForce([two, undead, one, always], 11)).toEqual([always, undead, two]);
});

test("HEIR-1: what is new or has grown is gained, and nothing on the way down", () => {
  const [dice, bonus] = [rung("dice", 3, { base: 0, every: 3 }), rung("bonus", 5)];
  const gained = (from, to) => gainedBetween([dice, bonus], from, to);
  expect([gained(3, 4), gained(4, 5), gained(5, 6), gained(9, 5)]).toEqual([[], [bonus], [dice], []]);
});

test("HEIR-1: the formula that counts with the module off agrees with the ladder", () => {
  const rungs = [rung("activity", 15, { base: 2, every: 5 }), rung("activity", 4), rung("activity", 9, { every: 2 })];
  expect(amountFormula(rungs, "L")).toBe(
    "1 + ((1 + floor(L / 2)) - 1) * min(1, floor(L / 9)) + ((2 + floor(L / 5)) - (1 + floor(L / 2))) * min(1, floor(L / 15))",
  );
  expect([8, 9, 14, 15].map(level => amountAt(inForce(rungs, level)[0], level))).toEqual([1, 5, 8, 5]);
});

test("HEIR-2: a refunded weekly use is the latest, and a new one is spent now", () => {
  expect([stampsFor([5, 9], 1, 20), stampsFor([5], 2, 20)]).toEqual([[5], [5, 20]]);
});
