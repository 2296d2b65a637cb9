import { expect, test } from "vitest";
import pack from "../../../packs/heirlooms.ts";
import { useTable } from "../../table/seats.mjs";
import { heirloomTools, hero } from "./support.mjs";

const seats = useTable(["GM"], { modules: [] });
const { setLevel, uses, use, dice } = heirloomTools(seats);

test("HEIR-1: without the module, the Hammer strikes, and its uses open and count by level", async () => {
  await seats.stage({ dagna: { actor: hero(2, { items: [pack.documents[0]] }).actor } });
  expect([await dice("dagna", { attackMode: "twoHanded" }, seats.GM), await uses("dagna", seats.GM)]).toEqual([
    "1d10",
    {},
  ]);
  await setLevel("dagna", 15, seats.GM);
  await use("dagna", "Heroes' Feast", seats.GM);
  expect(await uses("dagna", seats.GM)).toEqual({ "Conjure a Meal": 17, "Heroes' Feast": 1 });
});

test("HEIR-1: without the module, no heirloom gives a beginner an effect or a warning", async () => {
  const items = pack.documents.map(item => ({ ...item, system: { ...item.system, equipped: true } }));
  await seats.stage({ dagna: { actor: hero(1, { items }).actor } });
  expect(await seats.GM.run(() => [...dagna.appliedEffects, ...(dagna._preparationWarnings ?? [])])).toEqual([]);
});
