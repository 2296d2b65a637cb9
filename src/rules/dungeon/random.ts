// Seeded dice. Their whole state is one number, so a run can be stored, undone and dealt again.
import type { Die } from "../dice.ts";

export interface Stream {
  state: number;
}

/** Seeds that differ only in case or spacing deal the same dungeon. */
export function streamFrom(seed: string): Stream {
  let state = 17;
  for (const letter of seed.normalize("NFKC").toLowerCase().replace(/\s+/g, "")) {
    state = scramble(state + (letter.codePointAt(0) ?? 0));
  }
  return { state };
}

function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x7feb352d);
  const twice = Math.imul(once ^ (once >>> 15), 0x846ca68b);
  return (twice ^ (twice >>> 16)) >>> 0;
}

export const dieOf =
  (stream: Stream): Die =>
  faces => {
    stream.state = (stream.state + 0x9e3779b9) >>> 0;
    return 1 + Math.floor((scramble(stream.state) / 2 ** 32) * faces);
  };

export function shuffled<T>(items: readonly T[], die: Die): T[] {
  const result: T[] = [];
  for (const item of items) {
    const place = die(result.length + 1) - 1;
    result.push(result[place] ?? item);
    result[place] = item;
  }
  return result;
}
