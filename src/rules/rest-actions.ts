// The thirteen rest actions, and the figures that go with them.
import { chanceToMeet } from "./dice.ts";
import { HOUR } from "./rest-limits.ts";

export const USUAL_DC = 10;
export const SUGGESTED_DCS = [8, 10, 14, 18, 20] as const;
export const HIGHEST_DC = 40;

export const BENEFIT_SECONDS = 8 * HOUR;
export const SONG_TEMP_HP = 5;
export const FORAGE_FORMULA = "1d6";

export type Supply = "light" | "instrument" | "herbalismKit" | "ink" | "parchment" | "healersKit";

export interface RestAction {
  /** The check is with any one of these skills, or else with one of the tools. */
  skills?: string[];
  /** One of them must be at hand. */
  tools?: string[];
  /** All of them must be at hand. */
  supplies?: Supply[];
  /** A long rest gives all that it would. */
  shortOnly?: boolean;
}

const TABLE = {
  cook: { tools: ["cook"] },
  ammunition: { tools: ["smith", "woodcarver", "carpenter", "mason", "tinker"] },
  forage: { skills: ["nat"] },
  identify: { skills: ["arc", "rel"] },
  watch: { skills: ["prc"], supplies: ["light"] },
  recovery: { skills: ["arc", "nat", "rel"], shortOnly: true },
  meditate: { skills: ["ins"], shortOnly: true },
  potion: { tools: ["alchemist"] },
  song: { skills: ["prf"], supplies: ["instrument"] },
  concoction: { skills: ["nat"], supplies: ["herbalismKit"] },
  plan: { skills: ["his"], supplies: ["ink", "parchment"] },
  reinforce: { tools: ["smith", "leatherworker", "woodcarver", "tinker"] },
  treat: { skills: ["med"], supplies: ["healersKit"], shortOnly: true },
} satisfies Record<string, RestAction>;

export type ActionId = keyof typeof TABLE;
export const ACTIONS: Record<ActionId, RestAction> = TABLE;
export const ACTION_IDS = Object.keys(TABLE) as ActionId[];

/** How many of each thing one success makes. */
export const BUNDLES = { arrow: 20, crossbowBolt: 20, slingBullet: 20, blowgunNeedle: 50 } as const;
export const POTIONS = ["acid", "alchemistsFire", "oil"] as const;
export const CONCOCTIONS = ["healing", "antitoxin", "poison"] as const;
export type Ammunition = keyof typeof BUNDLES;
export type Product = Ammunition | (typeof POTIONS)[number] | (typeof CONCOCTIONS)[number];

/** What meditation returns to each class's pool. */
export const MEDITATION = { barbarian: 1, bard: 1, monk: 2, paladin: 5, sorcerer: 2 } as const;

/** Of those who share an action the best rolls, with advantage if there are several. A tie goes to the first. */
export function teamRoll<T extends { bonus: number }>(team: readonly T[]): (T & { edge: 0 | 1 }) | undefined {
  const best = team.reduce<T | undefined>((top, next) => (top && top.bonus >= next.bonus ? top : next), undefined);
  return best && { ...best, edge: team.length > 1 ? 1 : 0 };
}

export function teamChance(dc: number, bonuses: readonly number[]): number {
  const roll = teamRoll(bonuses.map(bonus => ({ bonus })));
  return roll ? chanceToMeet(dc, roll.bonus, roll.edge) : 0;
}
