// How injuries are recognised. It loads at start, so it knows nothing of the tables.
import * as v from "valibot";
import { effectsOf } from "../../core/effects.ts";
import { stored } from "../../core/stored.ts";

export const INJURY = "harm.injury.";
export const STABLE = "harm.shock.stable";

export const hasInjury = (actor: Actor, ...keys: string[]): boolean =>
  keys.some(key => effectsOf(actor, INJURY + key).length > 0);

/** On a table's result, or on an injury in the compendium: the key of the row that it stands for. */
export const rowFlag = stored("row", v.string());

/** On an injury: the game time at which its bearer began to do nothing but rest. */
export const restingSince = stored("resting", v.number());
