// The injuries, their cures, and the results of system shock (HARM-2 to HARM-4).
import type { Ranged } from "../dice.ts";

export const DAY_SECONDS = 86_400;
export const DAYS_OF_REST = 10;
export const TREATMENTS = 10;
export const TREATMENT_DC = 15;
export const LIMP_DC = 10;
export const LIMP_FEET = 5;
const SCAR_LEVEL = 6;

/** Kinds of magical healing, weakest first. Each cures all that a weaker one does. */
export const MAGIC = ["any", "greater", "regrowth"] as const;
export type Magic = (typeof MAGIC)[number];

export interface Injury extends Ranged {
  key: string;
  img: string;
  cure: Magic;
  /** The Constitution save to take an action in combat. Days of rest cure such an injury too. */
  actionDC?: number;
}

const wound = (name: string): string => `icons/skills/wounds/${name}.webp`;

export const INJURIES: readonly Injury[] = [
  { range: [1, 1], key: "eye", cure: "regrowth", img: wound("injury-eyes-blood-red") },
  { range: [2, 2], key: "arm", cure: "regrowth", img: wound("injury-hand-blood-red") },
  { range: [3, 3], key: "leg", cure: "regrowth", img: wound("bone-broken-marrow-red") },
  { range: [4, 4], key: "limp", cure: "any", img: wound("bone-broken-knee-beam") },
  { range: [5, 7], key: "internal", cure: "any", actionDC: 15, img: wound("anatomy-organ-heart-red") },
  { range: [8, 10], key: "ribs", cure: "any", actionDC: 10, img: wound("injury-pain-body-orange") },
  { range: [11, 13], key: "horribleScar", cure: "greater", img: wound("injury-stapled-flesh-tan") },
  { range: [14, 16], key: "festering", cure: "any", img: wound("blood-cells-disease-green") },
  { range: [17, 20], key: "minorScar", cure: "greater", img: wound("injury-stitched-flesh-red") },
];

export interface Shock extends Ranged {
  key: string;
  img: string;
}

export const SHOCKS: readonly Shock[] = [
  { range: [1, 1], key: "down", img: wound("anatomy-organ-heart-red") },
  { range: [2, 3], key: "stable", img: "systems/dnd5e/icons/svg/statuses/stable.svg" },
  { range: [4, 5], key: "stunned", img: "systems/dnd5e/icons/svg/statuses/stunned.svg" },
  { range: [6, 7], key: "reeling", img: wound("injury-face-impact-orange") },
  { range: [8, 10], key: "shaken", img: wound("injury-pain-body-orange") },
];

export const TABLES = { injury: INJURIES, shock: SHOCKS };
export const TABLE_DICE = { injury: "1d20", shock: "1d10" };

export const injuryNamed = (key: string | undefined): Injury | undefined => INJURIES.find(row => row.key === key);

export function magicOf({ level, regrows }: { level: number; regrows: boolean }): Magic {
  if (regrows) return "regrowth";
  return level >= SCAR_LEVEL ? "greater" : "any";
}

export const isAtLeast = (magic: Magic, needed: Magic): boolean => MAGIC.indexOf(magic) >= MAGIC.indexOf(needed);

/** One action asks for one save, at the highest DC. */
export const actionDC = (injuries: readonly Injury[]): number => Math.max(0, ...injuries.map(row => row.actionDC ?? 0));

export const wholeDays = (since: number, now: number): number => Math.max(0, Math.floor((now - since) / DAY_SECONDS));
