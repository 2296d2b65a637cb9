// Contests, the five manoeuvres (MAN-1 to MAN-5) and cleave (MAN-6).
import { chanceToMeet, type Edge } from "./dice.ts";

export const MANOEUVRE_IDS = ["climb", "dislodge", "disarm", "overrun", "tumble"] as const;
export type ManoeuvreId = (typeof MANOEUVRE_IDS)[number];

export interface Manoeuvre {
  /** Its mover pays one of these. */
  costs: readonly ("action" | "bonus")[];
  /** The skills that each side picks from. With none, the mover makes one weapon attack. */
  mover: readonly string[];
  target: readonly string[];
  /** The side whose roll goes by size. */
  bySize?: "mover" | "target";
}

export const MANOEUVRES: Record<ManoeuvreId, Manoeuvre> = {
  climb: { costs: ["action"], mover: ["ath", "acr"], target: ["acr"] },
  dislodge: { costs: ["action"], mover: ["ath"], target: ["ath", "acr"] },
  disarm: { costs: ["action"], mover: [], target: ["ath", "acr"], bySize: "target" },
  overrun: { costs: ["action", "bonus"], mover: ["ath"], target: ["ath"], bySize: "mover" },
  tumble: { costs: ["action", "bonus"], mover: ["acr"], target: ["acr"] },
};

/** Sizes run from 0, Tiny, to 5, Gargantuan. */
export interface Matchup {
  moverSize: number;
  targetSize: number;
  isTwoHanded?: boolean;
}

export const canBeClimbed = ({ moverSize, targetSize }: Matchup): boolean => targetSize - moverSize >= 2;

export function edgesOf(id: ManoeuvreId, { moverSize, targetSize, isTwoHanded }: Matchup): [mover: Edge, target: Edge] {
  const { bySize } = MANOEUVRES[id];
  const edgeOf = (own: number, other: number): Edge => Math.sign(own - other) as Edge;
  const mover = bySize === "mover" ? edgeOf(moverSize, targetSize) : id === "disarm" && isTwoHanded ? -1 : 0;
  return [mover, bySize === "target" ? edgeOf(targetSize, moverSize) : 0];
}

/** A tie goes against whoever started the contest. */
export const beats = (mover: number, target: number): boolean => mover > target;

export interface Side {
  bonus: number;
  edge: Edge;
}

export function chanceToWin(mover: Side, target: Side): number {
  let chance = 0;
  for (let face = 1; face <= 20; face++) {
    const showsFace = chanceToMeet(face, 0, target.edge) - chanceToMeet(face + 1, 0, target.edge);
    chance += showsFace * chanceToMeet(face + target.bonus + 1, mover.bonus, mover.edge);
  }
  return chance;
}

/** What a blow carries on with. `amount` is after resistances. Only an unhurt creature that drops leaves any. */
export function leftover(amount: number, before: { value: number; temp: number; max: number }): number {
  const isUnhurt = before.value > 0 && before.value >= before.max;
  return isUnhurt ? Math.max(amount - before.temp - before.value, 0) : 0;
}

/** Split a whole number in proportion to weights, so that the whole parts add up to it. */
export function apportion(total: number, weights: readonly number[]): number[] {
  const sum = weights.reduce((a, b) => a + b, 0);
  let [seen, given] = [0, 0];
  return weights.map(weight => {
    seen += weight;
    const part = sum ? Math.round((total * seen) / sum) - given : 0;
    given += part;
    return part;
  });
}
