import assert from "node:assert/strict";
import { describe, it } from "vitest";
import { useTable } from "../seats.mjs";

/** [formula, queued faces, total] */
const ROLLS = [
  ["4d6kh3", [1, 5, 3, 6], 14],
  ["4d6dl", [1, 5, 3, 6], 14],
  ["2d20kl + @bonus", [15, 4], 7],
  ["2d6r<3", [1, 4, 2], 6],
  ["1d6x", [6, 6, 2], 14],
  ["1d20min10", [3], 10],
  ["3d6cs>=5", [5, 6, 1], 2],
  ["(1d4)d6[fire]", [2, 3, 4], 7],
  ["max(1, 1d8 + -5) * 2", [2], 2],
  ["{1d6, 1d8}kh - -1", [5, 3], 6],
  ["floor(@bonus / 2) + @missing", [], 1],
];

describe("dice", () => {
  const seats = useTable(["GM"], { system: "bare", modules: [] });

  it("evaluates formulas, and keeps them whole through JSON", async () => {
    for (const [formula, faces, total] of ROLLS) {
      const totals = await seats.GM.run(
        async ([text, queued]) => {
          rig.dice.queue(...queued);
          const roll = await Roll.create(text, { bonus: 3 }).evaluate();
          return [roll.total, Roll.fromJSON(JSON.stringify(roll))._evaluateTotal(), rig.dice.queued.length];
        },
        [formula, faces],
      );
      assert.deepEqual(totals, [total, total, 0], formula);
    }
  });

  it("repeats its rolls for a seed", async () => {
    const roll = seed =>
      seats.GM.run(async n => {
        rig.dice.seed(n);
        return (await new Roll("10d100").evaluate()).dice[0].values;
      }, seed);
    assert.deepEqual(await roll(7), await roll(7));
    assert.notDeepEqual(await roll(7), await roll(8));
  });

  it("rejects nonsense", async () => {
    assert.deepEqual(
      await seats.GM.run(() => ["1d6 +", "(1d6", "1 2", "soup"].filter(text => Roll.validate(text))),
      [],
    );
  });
});
