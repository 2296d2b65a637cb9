import { WORKWEEK, type Kind } from "./recipes.ts";

/** In percent. */
export const COMPLICATION_CHANCE = 10;

/** A d6 each. `rival` marks what a rival may be behind. */
export const COMPLICATIONS = {
  crafting: [
    { id: "danger", rival: true },
    { id: "theft", rival: true },
    { id: "onlooker", rival: false },
    { id: "noble", rival: true },
    { id: "dwarves", rival: true },
    { id: "shoddy", rival: true },
  ],
  scribing: [
    { id: "ink", rival: false },
    { id: "priest", rival: true },
    { id: "buyer", rival: false },
    { id: "wrongSpell", rival: false },
    { id: "map", rival: false },
    { id: "burglar", rival: true },
  ],
} as const;

export type ComplicationTable = keyof typeof COMPLICATIONS;

export const complicationTable = (kind: Kind): ComplicationTable => (kind === "scroll" ? "scribing" : "crafting");

/** The days of work between a project's rolls: for a complication, or an invention's weekly check. */
export function daysBetweenRolls(kind: Kind): number {
  if (kind === "lesson") return Infinity;
  return kind === "scroll" || kind === "spell" ? WORKWEEK : 5 * WORKWEEK;
}
