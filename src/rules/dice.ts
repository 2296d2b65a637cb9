/** Rolls one die. The rules never roll by themselves: whoever calls them brings the dice. */
export type Die = (faces: number) => number;

export interface Ranged {
  range: readonly [number, number];
}

/** The row of a table that a roll lands on. A roll beyond either end gives that end's row. */
export function rowFor<Row extends Ranged>(rows: readonly Row[], roll: number): Row {
  const row = rows.find(({ range }) => roll <= range[1]) ?? rows.at(-1);
  if (!row) throw new RangeError("The table has no rows");
  return row;
}

/** 1 is advantage and -1 disadvantage. */
export type Edge = -1 | 0 | 1;

/** Any advantage and any disadvantage cancel, however many there are of each. */
export function combineEdges(edges: readonly Edge[]): Edge {
  return (Number(edges.includes(1)) - Number(edges.includes(-1))) as Edge;
}

/** The chance that d20 + bonus meets a DC. */
export function chanceToMeet(dc: number, bonus: number, edge: Edge = 0): number {
  const once = Math.min(Math.max((21 + bonus - dc) / 20, 0), 1);
  if (edge === 0) return once;
  return edge > 0 ? 1 - (1 - once) ** 2 : once ** 2;
}

export function groupSucceeds(successes: number, rollers: number): boolean {
  return rollers > 0 && 2 * successes >= rollers;
}
