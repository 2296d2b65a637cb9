import { expect, test } from "vitest";
import { useTable } from "../../table/seats.mjs";
import { watchTurns } from "../initiative/support.mjs";
import { active, begin, enter, hero, monster, next, order, setMode } from "../support.mjs";

const seats = useTable(["GM", "Alice"]);

async function fight() {
  await seats.stage({ a: hero("A", "Alice"), b: hero("B", "Bob"), c: monster("C") });
  await enter(seats, { a: 20, b: 15, c: 10 });
  return seats.GM.run(() => [game.combat.id, ...game.combat.turns.map(combatant => combatant.id)]);
}

const send = (seat, body) =>
  seat.run(packet => game.socket.emit("module.hearthrules", packet), { topic: "command", body });
const offers = () => seats.Alice.count('[data-card="initiative.teamUp"]');

test("a forged, unknown or malformed command changes nothing", async () => {
  const [combat, , b, c] = await fight();
  const userId = await seats.GM.run(() => game.userId);
  seats.writes = 0;
  await send(seats.Alice, { id: "1", userId, name: "initiative.setMode", payload: { combat, mode: "tiered", userId } });
  await send(seats.Alice, { id: "2", name: "initiative.askTeamUp", payload: { combat, from: b, to: c } });
  await send(seats.Alice, { id: "3", name: "initiative.askTeamUp", payload: { combat: 7 } });
  await send(seats.Alice, { id: "4", name: "initiative.nothing", payload: null });
  await send(seats.Alice, null);
  expect(seats.writes).toBe(0);
});

test("a command that is sent twice acts once", async () => {
  const [combat, a, b] = await fight();
  const request = { id: "same", name: "initiative.askTeamUp", payload: { combat, from: a, to: b } };
  await send(seats.Alice, request);
  await seats.GM.click("#chat [data-hr=decline]");
  await send(seats.Alice, request);
  expect(await offers()).toBe(1);
});

test("a card that a player has forged is not drawn", async () => {
  await fight();
  await seats.Alice.click("#combat [data-hr=teamUp]");
  await seats.Alice.run(() => ChatMessage.create({ content: "x", flags: game.messages.contents.at(-1).flags }));
  expect(await seats.GM.count("#chat [data-hr=accept]")).toBe(1);
});

test("two GMs, one of them in two tabs, act once, and the older tab takes over when the newer closes", async () => {
  await fight();
  const tabs = [seats.GM, await seats.join("GM"), await seats.join("Assistant")];
  const logs = await Promise.all(tabs.map(watchTurns));
  const events = async () => (await Promise.all(logs.map(log => log()))).flat();
  await seats.Alice.click("#combat [data-hr=teamUp]");
  await begin(seats);
  expect([await offers(), await events()]).toEqual([1, ["+A"]]);
  await tabs[1].leave();
  await seats.GM.click("#chat [data-hr=accept]");
  await seats.until(async () => (await active(seats.Alice)).length === 2);
  expect(await logs[0]()).toEqual(["+B"]);
});

test("two quick clicks on Next Turn start a turn once", async () => {
  await fight();
  await begin(seats);
  const events = await watchTurns(seats.GM);
  await seats.GM.run(() => Promise.all([game.combat.nextTurn(), game.combat.nextTurn()]));
  expect(await events()).toEqual(["+B", "-A"]);
});

test.each([
  ["order", "nonsense", "cannot read"],
  ["ledger", [1, { round: "two" }], "cannot read"],
  ["ledger", [2, { future: true }], "newer Hearthrules"],
])("a stored %s of %j is reported once and left as it is, and the fight goes on", async (key, value, complaint) => {
  await setMode(seats, "tiered");
  await fight();
  await begin(seats);
  const events = await watchTurns(seats.GM);
  await seats.GM.run(changes => game.combat.update(changes), { [`flags.hearthrules.${key}`]: value });
  await next(seats);
  expect([await order(seats.Alice), await active(seats.Alice), await events()]).toEqual([
    ["A", "B", "C"],
    ["B"],
    ["+B", "-A"],
  ]);
  expect(await seats.GM.notices()).toEqual([expect.stringContaining(complaint)]);
  expect(await seats.GM.run(name => game.combat.flags.hearthrules[name], key)).toEqual(value);
});
