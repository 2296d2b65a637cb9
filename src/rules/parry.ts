// Defending with a weapon (PARRY-2 to PARRY-4).
import { chanceToMeet } from "./dice.ts";

const BASE_AC = 10;
const RIPOSTE_MARGIN = 5;

export const WAYS = ["stand", "roll"] as const;
export type Way = (typeof WAYS)[number];

/** `proficiency` is 0 for someone who is not proficient with the weapon. */
export const weaponAC = (proficiency: number, magic: number, modifier: number): number =>
  BASE_AC + proficiency + magic + modifier;

/** What is added to the d20 of a rolled parry. */
export const rollBonus = (ac: number, replacesTen: boolean): number => (replacesTen ? ac - BASE_AC : ac);

/** The highest attack total that is blocked. An attack that meets an AC hits, but a roll that meets an attack blocks. */
export const highestBlocked = (way: Way, total: number): number => (way === "stand" ? total - 1 : total);

export const opensRiposte = (way: Way, total: number, attack: number): boolean =>
  way === "roll" && total - attack >= RIPOSTE_MARGIN;

export type Odds = Record<Way | "riposte", number>;

export function oddsOf(ac: number, attack: number, replacesTen: boolean): Odds {
  const bonus = rollBonus(ac, replacesTen);
  return {
    stand: Number(attack <= highestBlocked("stand", ac)),
    roll: chanceToMeet(attack, bonus),
    riposte: chanceToMeet(attack + RIPOSTE_MARGIN, bonus),
  };
}

/** The way that is no worse in any respect. There is none when a sure block must be weighed against a riposte. */
export function plainWay({ stand, roll, riposte }: Odds): Way | undefined {
  if (!stand) return "roll";
  if (!riposte) return "stand";
  return roll === 1 ? "roll" : undefined;
}
