// Inventing a spell. `level` is the one that the GM sets, and 0 for a cantrip.
import { GP } from "./coins.ts";
import { DAY_OF_WORK, type Recipe } from "./recipes.ts";

export const HIGHEST_LEVEL = 9;

/** The level as it counts in durations, damage and head count. */
export const weightOf = (level: number): number => Math.max(level, 1);

export function inventionRecipe(level: number): Recipe {
  const cost = (level ? 500 * level : 250) * GP;
  return { kind: "spell", cost, work: cost };
}

export const lessonRecipe = (isSameClass: boolean): Recipe => ({
  kind: "lesson",
  cost: 0,
  work: (isSameClass ? 1 : 5) * DAY_OF_WORK,
});

export const weeklyDc = (level: number): number => 10 + level;

/** In feet. */
export const sensedWithin = (level: number): number => (level ? 100 * level : 50);
export const SCATTERING = { felt: 500, residue: 30, dc: 15 } as const;

export type Sensing = "outOfRange" | "unnoticed" | "noticed" | "direction";

/** `arcana` is the other caster's passive score or check, and `check` is the crafter's. A tie goes to the crafter. */
export function sense(level: number, feet: number, arcana: number, check: number): Sensing {
  if (feet > sensedWithin(level)) return "outOfRange";
  const margin = arcana + level - check;
  if (margin <= 0) return "unnoticed";
  return margin >= 5 ? "direction" : "noticed";
}

/** A mishap lasts a year, or as many hours or days as the level. `die` is that of its force damage for each level. */
export const MISHAPS = [
  { id: "punishment", range: [1, 1], lasts: "year", also: "separation" },
  { id: "separation", range: [2, 2], lasts: "hour" },
  { id: "enemy", range: [3, 3], lasts: "day" },
  { id: "disarray", range: [4, 4], lasts: "day" },
  { id: "poison", range: [5, 7], lasts: "day" },
  { id: "deficiency", range: [8, 10], lasts: "day" },
  { id: "major", range: [11, 13], die: 8 },
  { id: "minor", range: [14, 16], die: 4 },
  { id: "negligible", range: [17, 20], die: 1 },
] as const;

export type Mishap = (typeof MISHAPS)[number];
export type LastingMishap = Extract<Mishap, { lasts: string }>;

/** What Arcane Disarray's d20 does to a casting. */
export function disarrayOf(roll: number): "lost" | "swapped" | "cast" {
  if (roll <= 5) return "lost";
  return roll <= 10 ? "swapped" : "cast";
}
