// Injuries over days: festering, resting, and the card from which a creature's injuries are tended (HARM-2).
import * as v from "valibot";
import { card, cardsOf, redraw } from "../../core/cards/card.ts";
import type { Row } from "../../core/cards/view.ts";
import { changing, type Change } from "../../core/change.ts";
import { command, mustBeGM, ownedActor } from "../../core/command.ts";
import { addCondition, effectMark, effectsOf } from "../../core/effects.ts";
import { listen } from "../../core/listen.ts";
import { stored } from "../../core/stored.ts";
import { t } from "../../core/text.ts";
import { DAY_SECONDS, DAYS_OF_REST, TREATMENTS, wholeDays } from "../../rules/harm/tables.ts";
import { hitPoints, HP, nameOf } from "../../system/actors.ts";
import { actorAt, idOf, sourceAt, uuidOf } from "../../system/documents.ts";
import { lowerMaximum } from "../../system/effect-changes.ts";
import { isInPlay } from "../../system/forms.ts";
import { changesUpdate } from "../../system/versions.ts";
import { cure, cureByHand } from "./cures.ts";
import { countedTo, injuryOf } from "./injuries.ts";
import { INJURY, restingSince } from "./marks.ts";
import { audienceOf } from "./notes.ts";
import { injuriesOn } from "./settings.ts";
import { successes, treat } from "./treatment.ts";

/** Older cards show the present when they are next drawn. */
const RECENT_MESSAGES = 50;

/** On a Festering Wound: how much of the maximum it has taken. */
const taken = stored("festered", v.number());

const daysRested = (effect: ActiveEffect): number =>
  wholeDays(restingSince.read(effect) ?? Infinity, game.time.worldTime);

function progressOf(effect: ActiveEffect): string {
  const key = injuryOf(effect)?.key;
  if (key === "festering")
    return t("harm.care.festered", { lost: taken.read(effect) ?? 0, count: successes.read(effect) ?? 0, TREATMENTS });
  if (restingSince.isOn(effect)) return t("harm.care.rested", { days: daysRested(effect), DAYS_OF_REST });
  return t(key ? `harm.injury.${key}.ends` : "harm.care.other");
}

function rowOf(actor: Actor, effect: ActiveEffect): Row {
  const [injury, isResting] = [injuryOf(effect), restingSince.isOn(effect)];
  const rest = (): Promise<void> => setResting(actor, isResting ? null : game.time.worldTime);
  const buttons = [
    injury?.key === "festering" && { id: "treat", label: t("harm.care.treat"), run: () => treat(effect) },
    !!injury?.actionDC && actor.isOwner && { id: "rest", label: t("harm.care.rest"), pressed: isResting, run: rest },
    game.user.isGM && {
      id: "cure",
      label: t("harm.care.cure"),
      icon: "check",
      bare: true,
      run: () => cureByHand(effect),
    },
  ];
  const { name, img } = effect;
  return { id: idOf(effect), name, img, text: progressOf(effect), buttons: injuriesOn() ? buttons : [] };
}

const isWastedAway = (actor: Actor): boolean => hitPoints(actor).max <= 0 && !actor.statuses.has("dead");

/** It shows the injuries as they are now. Only the GM's client posts it, so it can name any creature. */
const care = card("harm.care", v.object({ actor: v.string(), name: v.string(), lost: v.number() }), {
  view({ actor: uuid, name, lost }, message) {
    const actor = actorAt(uuid);
    const rows = actor ? effectsOf(actor, INJURY).map(effect => rowOf(actor, effect)) : [];
    const isDying = lost > 0 && actor && isWastedAway(actor);
    const confirm = (): Promise<void> => confirmDeath(idOf(message));
    return {
      title: t("harm.care.title"),
      subtitle: name,
      icon: "user-injured",
      lines: [
        lost > 0 && t("harm.care.lost", { lost }),
        !rows.length && t(actor ? "harm.care.none" : "core.actorGone"),
      ],
      rows,
      outcome: isDying && t("harm.care.dying"),
      buttons: [isDying && game.user.isGM && { id: "death", label: t("harm.care.death"), icon: "skull", run: confirm }],
    };
  },
});

const confirmDeath = command("harm.death", v.string(), async (id, user): Promise<void> => {
  mustBeGM(user);
  const { message, state } = care.find(id);
  const actor = ownedActor(state.actor, user);
  if (isWastedAway(actor))
    await care.write(message, state, await changing(made => addCondition(made, actor, "dead", true)));
});

const postCare = command("harm.showInjuries", v.string(), async (uuid, user) => {
  const actor = ownedActor(uuid, user);
  await care.post({ actor: uuid, name: nameOf(actor), lost: 0 }, { whisper: audienceOf(actor) });
});

export const showInjuries = (actor: Actor): Promise<void> => postCare(uuidOf(actor));

function redrawCare(matters: (actor: Actor) => boolean): void {
  for (const { message, state } of cardsOf(care, RECENT_MESSAGES)) {
    const actor = actorAt(state.actor);
    if (actor && matters(actor)) redraw(message);
  }
}

for (const hook of ["createActiveEffect", "updateActiveEffect", "deleteActiveEffect"] as const)
  listen(
    injuriesOn,
    hook,
    (effect: ActiveEffect) => effectMark.isOn(effect) && redrawCare(actor => actor === effect.parent),
  );
listen(injuriesOn, "updateWorldTime", () => redrawCare(actor => actor.effects.some(restingSince.isOn)));

/** The same days of rest count for every injury that rest cures. */
async function setResting(actor: Actor, since: number | null): Promise<void> {
  const toChange = (effect: ActiveEffect): boolean =>
    !!injuryOf(effect)?.actionDC && restingSince.isOn(effect) === (since === null);
  for (const effect of actor.effects.filter(toChange)) await restingSince.write(effect, since);
}

export const stopResting = (actor: Actor): Promise<void> => setResting(actor, null);

/** Resolves to the hit points that the wound took. */
async function fester(change: Change, actor: Actor, wound: ActiveEffect): Promise<number> {
  const since = countedTo.read(wound) ?? game.time.worldTime;
  const days = wholeDays(since, game.time.worldTime);
  if (!days) return 0;
  // Undo gives the hit points back, and must not have the same days counted again.
  await countedTo.write(wound, since + days * DAY_SECONDS);
  const lost = Math.min(days, hitPoints(actor).max);
  if (!lost) return 0;
  // A cure gives back the maximum, not the hit points that were above it.
  const excess = (sourceAt<number>(actor, HP) ?? 0) - (hitPoints(actor).max - lost);
  if (excess > 0) await change.add(actor, { [HP]: -excess }, { dnd5e: { concentrationCheck: false } });
  const total = (taken.read(wound) ?? 0) + lost;
  await change.set(wound, { ...taken.changes(wound, total), ...changesUpdate(lowerMaximum(total)) });
  return lost;
}

async function festerAll(actor: Actor): Promise<void> {
  let lost = 0;
  const undo = await changing(async change => {
    for (const wound of effectsOf(actor, `${INJURY}festering`)) lost += await fester(change, actor, wound);
  });
  if (lost) await care.post({ actor: uuidOf(actor), name: nameOf(actor), lost }, { whisper: audienceOf(actor), undo });
}

/** For the GM's queue. */
export async function passTime(patients: Actor[]): Promise<void> {
  for (const actor of patients.filter(each => isInPlay(each) && !each.statuses.has("dead"))) {
    const mended = effectsOf(actor, INJURY).filter(effect => daysRested(effect) >= DAYS_OF_REST);
    // Were the cure undone, the finished rest would bring it about again.
    for (const effect of mended) await restingSince.write(effect, null);
    await cure(actor, mended, "rest");
    await festerAll(actor);
  }
}
