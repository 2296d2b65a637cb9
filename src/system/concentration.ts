// dnd5e's concentration is an effect, and ending it deletes all that hangs on it.
import { asDoc, valueAt, type Doc } from "./documents.ts";

export const isConcentration = (holder: ActiveEffect | Actor): boolean => holder.statuses.has("concentrating");

/** The effect, and then the effects, items and templates that go when it does. */
export const withDependents = (effect: ActiveEffect): Doc[] => [
  asDoc(effect),
  ...(valueAt<() => Doc[]>(effect, "getDependents")?.call(effect) ?? []),
];
