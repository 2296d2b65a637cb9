// Manoeuvres where they meet inspiration and injuries.
import { beforeEach, expect, test } from "vitest";
import { weapon } from "../../table/cast/index.mjs";
import { useTable } from "../../table/seats.mjs";
import { harmTools } from "../harm/support.mjs";
import { inspired, isLit, offer, pick } from "../inspiration/cast.mjs";
import { spentOn } from "../objects/support.mjs";
import { monster } from "../support.mjs";
import { attempt, CONTEST, effectsOn, outcome, placeOf, totals } from "./support.mjs";

const seats = useTable(["GM", "Alice"]);
const harm = harmTools(seats);

// Ada attacks at +3. Nobody adds anything to a skill.
beforeEach(() =>
  seats.stage({
    ada: { actor: inspired({ name: "Ada", items: [weapon()] }), owner: "Alice", token: { x: 0, y: 0 } },
    giant: { ...monster("Giant", { size: "huge" }), token: { x: 100, y: 0, width: 3, height: 3 } },
    bandit: monster("Bandit", { items: [weapon({ name: "Knife" })] }),
  }),
);

async function contest(id, target, own, other) {
  await seats.Alice.dice(...own);
  await seats.GM.dice(other);
  await attempt(seats.Alice, id, "ada", target);
}

const dash = cost => seats.Alice.run(paid => game.modules.get("hearthrules").api.manoeuvres.dash(ada, paid), cost);

test("INSP-1, MAN-5: Advantage from the star goes onto the manoeuvre's roll", async () => {
  await pick(seats.Alice, "advantage", undefined, "ada");
  await contest("tumble", "giant", [2, 15], 10);
  expect([await totals(seats.GM), await isLit(seats.GM, "ada")]).toEqual([["15", "10"], false]);
});

test("INSP-2, MAN-1: a Retry that comes out worse takes the climber off again", async () => {
  await contest("climb", "giant", [12], 10);
  expect(await placeOf(seats.GM, "ada")).toEqual([100, 0, 0]);
  await seats.Alice.dice(3);
  await seats.Alice.click(offer("retry"));
  expect([await outcome(seats.Alice), await effectsOn(seats.GM, "ada")]).toEqual(["Ada finds no hold on Giant.", []]);
  expect(await placeOf(seats.GM, "ada")).toEqual([0, 0, 0]);
});

test("INSP-2, MAN-3: a retried attack roll disarms after all", async () => {
  await contest("disarm", "bandit", [2], 10);
  await seats.Alice.dice(8);
  await seats.Alice.click(offer("retry"));
  expect(await seats.GM.run(() => bandit.items.getName("Knife").system.equipped)).toBe(false);
});

test("INSP-9, MAN-2: Warding the roll that a giant made by itself keeps the rider on", async () => {
  const { GM, Alice } = seats;
  await contest("climb", "giant", [12], 10);
  await GM.dice(17);
  await attempt(GM, "dislodge", "giant");
  await Alice.dice(9);
  await Alice.click(".hr-card-window [data-hr=roll]");
  expect(await effectsOn(GM, "ada")).toEqual([]);
  await GM.dice(4);
  await Alice.click(offer("warding"));
  expect([await outcome(Alice), await effectsOn(GM, "ada")]).toEqual(["Ada hangs on.", ["Riding Giant"]]);
  await GM.run(() => tokenOf("giant").update({ y: 300 }) && 0);
  expect(await placeOf(GM, "ada")).toEqual([100, 300, 0]);
});

test("HARM-2: Broken Ribs can cost a manoeuvre its action, but ask nothing of a bonus action", async () => {
  const { GM, Alice } = seats;
  await harm.injure("ada", "ribs");
  await harm.fight("ada", "giant");
  await Alice.run(
    () => void game.modules.get("hearthrules").api.manoeuvres.attempt("climb", { mover: ada, target: giant }),
  );
  await harm.save(2);
  expect([await GM.count(CONTEST), await spentOn(GM, "Ada")]).toEqual([0, ["action"]]);
  await attempt(Alice, "tumble", "ada", "giant", { cost: "bonus" });
  expect(await totals(GM)).toHaveLength(2);
});

test("HARM-2: a Dash on a lost leg ends prone", async () => {
  await harm.injure("ada", "leg");
  await dash("action");
  expect(await harm.statuses("ada")).toContain("prone");
});

test("with no GM, a manoeuvre says so and spends nothing, and Dash still works", async () => {
  const { GM, Alice } = seats;
  await harm.fight("ada", "giant");
  await GM.leave();
  await attempt(Alice, "climb", "ada", "giant");
  await dash("bonus");
  expect([await Alice.notices(), await spentOn(Alice, "Ada")]).toEqual([
    [expect.stringContaining("needs a GM")],
    ["bonus"],
  ]);
  await GM.reload();
});
