// Building a ladder, and following it over time.
import { amountAt, inForce, type Rung } from "./heirlooms.ts";

export const HIGHEST_LEVEL = 30;
export const MOST_RUNGS = 60;
export const LARGEST_AMOUNT = 99;
export const LONGEST_FOES = 300;
export const DAYS_TO_RETURN = 7;

export function rung(kind: Rung["kind"], level: number, details: Partial<Rung> = {}): Rung {
  return { kind, level, subject: "", base: 1, every: 0, faces: 0, against: [], per: "day", ...details };
}

export const isLimited = ({ kind, per }: Rung): boolean => kind === "activity" && per !== "atWill";
export const hasAmount = (step: Rung): boolean => step.kind === "bonus" || step.kind === "dice" || isLimited(step);

/** The rungs that are new, or have grown, on the way up from one level to another. */
export function gainedBetween(rungs: readonly Rung[], from: number, to: number): Rung[] {
  return inForce(rungs, to).filter(
    step => step.level > from || (hasAmount(step) && amountAt(step, to) > amountAt(step, from)),
  );
}

/** The amount of one power's rungs as a formula of `level`, which is how the item keeps count with the module off. */
export function amountFormula(rungs: readonly Rung[], level: string): string {
  const amount = ({ base, every }: Rung): string => (every ? `(${base} + floor(${level} / ${every}))` : String(base));
  const steps = rungs.toSorted((a, b) => a.level - b.level);
  return steps
    .map((step, i) => {
      const below = steps[i - 1];
      return below ? `(${amount(step)} - ${amount(below)}) * min(1, floor(${level} / ${step.level}))` : amount(step);
    })
    .join(" + ");
}

/** When each spent weekly use was spent, oldest first. A use given back by hand is the latest, and a new one is `now`. */
export function stampsFor(known: readonly number[], spent: number, now: number): number[] {
  return Array.from({ length: spent }, (_, i) => known[i] ?? now);
}
