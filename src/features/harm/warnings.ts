// What only the table can judge warns and never blocks.
import { effectsOf } from "../../core/effects.ts";
import { notify } from "../../core/text.ts";
import type { Activity } from "../../system/activities.ts";
import { nameOf } from "../../system/actors.ts";
import { rollerOf, type RollConfig } from "../../system/rolls.ts";
import { lacksHands } from "../../system/wounds.ts";
import { INJURY } from "./marks.ts";

export function warnOfHands(config: RollConfig, mode: string): void {
  const actor = rollerOf(config);
  if (!actor) return;
  const hands = 2 - effectsOf(actor, `${INJURY}arm`).length;
  if (lacksHands(config.subject as Activity, mode, hands))
    notify("warn", hands > 0 ? "harm.warn.oneHand" : "harm.warn.noHand", { name: nameOf(actor) });
}

export const warnOfReaction = (actor: Actor): void => notify("warn", "harm.warn.reaction", { name: nameOf(actor) });
