// An injury is an effect on its bearer (HARM-2).
import * as v from "valibot";
import type { Change } from "../../core/change.ts";
import { el } from "../../core/dom.ts";
import { addEffect, effectMark, effectsOf } from "../../core/effects.ts";
import { refuse } from "../../core/faults.ts";
import { stored } from "../../core/stored.ts";
import { t } from "../../core/text.ts";
import { injuryNamed, type Injury } from "../../rules/harm/tables.ts";
import { isImmuneTo } from "../../system/actors.ts";
import { update } from "../../system/documents.ts";
import { walksInMetres } from "../../system/wounds.ts";
import { injuryChanges } from "./injury-changes.ts";
import { INJURY } from "./marks.ts";
import { withNote } from "./notes.ts";
import { resultName, type Result } from "./results.ts";

/** On a Festering Wound: the game time up to which its days have been counted. */
export const countedTo = stored("counted", v.number());

/** Nothing for a row of a GM's own. */
export const injuryOf = (effect: ActiveEffect): Injury | undefined =>
  injuryNamed(effectMark.read(effect)?.kind.slice(INJURY.length));

export function addInjury(change: Change, actor: Actor, result: Result): Promise<unknown> {
  const { key, img, description = "" } = result;
  const paragraph = (part: string): string => el("p", {}, t(`harm.injury.${key}.${part}`)).outerHTML;
  return addEffect(change, actor, {
    kind: INJURY + (key ?? "other"),
    name: resultName("injury", result),
    img,
    description: key ? paragraph("does") + paragraph("ends") : description,
    changes: injuryChanges(key, walksInMetres(actor)),
    ...(key === "festering" && { flags: countedTo.flags(game.time.worldTime) }),
  });
}

/** Give an injury by hand, with no save. */
export async function injure(actor: Actor, key: string): Promise<void> {
  const { img } = injuryNamed(key) ?? refuse("harm.warn.unknown", { key });
  if (!actor.isOwner) refuse("core.notYours");
  const rows = [{ name: resultName("injury", { key, img }), img, text: `injury.${key}.does` }];
  await withNote(actor, { kind: "injured", rows }, change => addInjury(change, actor, { key, img }));
}

/** The second lost eye blinds, for as long as both are lost. */
export async function countEyes(actor: Actor): Promise<void> {
  for (const [index, effect] of effectsOf(actor, `${INJURY}eye`).entries()) {
    const blinds = index > 0 && !isImmuneTo(actor, "blinded");
    if (blinds !== effect.statuses.has("blinded")) await update(effect, { statuses: blinds ? ["blinded"] : [] });
  }
}
