import type { Edge } from "../dice.ts";

/** INIT-2: the second of a game night's two dice counts only under advantage or disadvantage. */
export function keptFace([first, second]: readonly [number, number], edge: Edge): number {
  if (edge === 0) return first;
  return edge > 0 ? Math.max(first, second) : Math.min(first, second);
}
