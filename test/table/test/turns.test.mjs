import { beforeEach, describe, expect, test } from "vitest";
import { useTable } from "../seats.mjs";

/** A fight of A, B and C, in that order, on A's turn. Each turn event is noted in `events`. */
function useFight(options) {
  const seats = useTable(["GM"], { system: "bare", modules: [], ...options });
  beforeEach(async () => {
    await seats.stage(Object.fromEntries(["a", "b", "c"].map(key => [key, { actor: { type: "npc" } }])));
    await seats.GM.run(async () => {
      const combatants = await TokenDocument.createCombatants(canvas.scene.tokens.contents);
      for (const [i, combatant] of combatants.entries()) await combatant.update({ initiative: 30 - 10 * i });
      await game.combat.startCombat();
    });
    await seats.GM.run(() => {
      globalThis.events = [];
      for (const name of ["EndTurn", "EndRound", "StartRound", "StartTurn"]) {
        game.combat[`_on${name}`] = (...args) => {
          const { round, skipped } = args.at(-1);
          events.push([name, args[0].name, round, skipped && "skipped"].filter(Boolean).join(" "));
        };
      }
    });
  });
  const eventsOf = async act => {
    await seats.GM.run(act);
    return seats.GM.run(() => events.splice(0));
  };
  return { seats, eventsOf };
}

const jump = () => game.combat.update({ turn: 2 });
const reorder = () =>
  game.combat.updateEmbeddedDocuments("Combatant", [{ _id: game.combat.turns[1].id, initiative: 40 }], {
    combatTurn: 0,
  });
const remove = () => game.combat.combatant.delete();

describe("with the extra turn events", () => {
  const { seats, eventsOf } = useFight();

  test("those jumped over start and end a skipped turn, and going back fires nothing", async () => {
    expect(await eventsOf(jump)).toEqual([
      "EndTurn A 1",
      "StartTurn B 1 skipped",
      "EndTurn B 1 skipped",
      "StartTurn C 1",
    ]);
    expect(await eventsOf(() => game.combat.previousTurn())).toEqual([]);
    expect(await eventsOf(() => game.combat.nextRound())).toEqual([
      "EndTurn B 1",
      "StartTurn C 1 skipped",
      "EndTurn C 1 skipped",
      "EndRound 1",
      "StartRound 2",
      "StartTurn A 2",
    ]);
    expect(await eventsOf(() => game.combat.update({ turn: 2 }, { turnEvents: false }))).toEqual([]);
  });

  test("a reorder fires them, without a round, only if the current combatant changes", async () => {
    expect(await eventsOf(reorder)).toEqual(["EndTurn A", "StartTurn B"]);
    expect(await eventsOf(() => game.combat.turns[2].update({ initiative: 50 }))).toEqual([]);
    expect(await seats.GM.run(() => [game.combat.turn, game.combat.combatant.name])).toEqual([1, "B"]);
  });

  test("removing the current combatant starts the next turn, or the next round", async () => {
    expect(await eventsOf(remove)).toEqual(["StartTurn B"]);
    await eventsOf(() => game.combat.nextTurn());
    expect(await eventsOf(remove)).toEqual(["EndRound 1", "StartRound 2", "StartTurn B 2"]);
  });

  test("the turn marker follows the turn, and goes with the combat", async () => {
    const marked = () => seats.GM.run(() => [...canvas.tokens.turnMarkers].map(token => token.name));
    expect(await marked()).toEqual(["A"]);
    await seats.GM.run(jump);
    expect(await marked()).toEqual(["C"]);
    await seats.GM.run(() => game.combat.delete());
    expect(await marked()).toEqual([]);
  });

  test("the grid measures a diagonal step as one square", async () => {
    const measure = () =>
      canvas.grid.measurePath([tokenOf("a").getOccupiedGridSpaceOffsets()[0], { i: 2, j: 3 }]).distance;
    expect(await seats.GM.run(measure)).toBe(15);
  });
});

describe("without them", () => {
  const { eventsOf } = useFight({ extraTurnEvents: false });

  test("only moving on fires events, and only for those who act", async () => {
    expect(await eventsOf(reorder)).toEqual([]);
    expect(await eventsOf(jump)).toEqual(["EndTurn B 1", "StartTurn C 1"]);
    await eventsOf(() => game.combat.previousTurn());
    expect(await eventsOf(remove)).toEqual([]);
  });
});
