// dnd5e's initiative roll.
import { valueAt } from "./documents.ts";
import type { D20Roll } from "./rolls.ts";

/** Unevaluated, with the actor's bonuses as they are now. A fixed initiative score gives a roll with no d20. */
export function initiativeRollOf(actor: Actor): Roll {
  return (actor as unknown as { getInitiativeRoll(): Roll }).getInitiativeRoll();
}

/** Whether the actor's own sheet is in the middle of rolling initiative on this client. */
export const isRollingInitiative = (actor: Actor): boolean => Boolean(valueAt(actor, "_cachedInitiativeRoll"));

/** The faces that count, without those that a feature has rolled again. */
export function facesOf(roll: D20Roll): number[] {
  return roll.d20.results.filter(die => !valueAt(die, "rerolled")).map(die => die.result);
}

/** The same roll with a number in place of its d20. */
export function withFace(roll: D20Roll, face: number): Roll {
  const limit = (name: string, none: number): number => Number(roll.options[name] ?? none) || none;
  const counted = Math.min(Math.max(face, limit("minimum", -Infinity)), limit("maximum", Infinity));
  return new Roll(roll.formula.replace(valueAt<string>(roll.d20, "formula") ?? "", String(counted)), roll.data);
}
