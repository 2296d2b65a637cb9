// dnd5e's polymorph. A linked actor is swapped for a copy, its form; an unlinked token changes in place.
import { valueAt } from "./documents.ts";

export const isForm = (actor: Actor): boolean => Boolean(valueAt(actor, "flags.dnd5e.isPolymorphed"));

/** The actor that a linked form was made from. A form that a player has left, and cannot delete, still names it. */
export function originalOf(actor: Actor): Actor | undefined {
  const original = game.actors.get(valueAt<string>(actor, "flags.dnd5e.originalActor") ?? "");
  return actor.isToken || original === actor ? undefined : original;
}

export const trueForm = (actor: Actor): Actor => originalOf(actor) ?? actor;

export function formKeeps(form: Actor, group: "keep" | "effects", ...choices: string[]): boolean {
  const chosen = valueAt<string[]>(form, `flags.dnd5e.transformOptions.${group}`);
  return choices.some(choice => chosen?.includes(choice));
}

/** False for an actor that waits behind a form, and for a form that has been left. */
export function isInPlay(actor: Actor): boolean {
  if (actor.isToken) return true;
  const standsIn = (form: Actor): boolean =>
    isForm(form) && !!valueAt<string[]>(form, "flags.dnd5e.previousActorIds")?.includes(actor.id ?? "");
  return (isForm(actor) || !originalOf(actor)) && !game.actors.some(standsIn);
}

/** The actor by which a creature is played now: its form, if it has one. */
export function presentForm(actor: Actor): Actor {
  const body = trueForm(actor);
  return game.actors.find(other => originalOf(other) === body && isInPlay(other)) ?? body;
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      /** For a linked actor only. `data` becomes the form. */
      "dnd5e.transformActor": (
        actor: Actor,
        source: Actor,
        data: { flags: object; effects: { _id: string }[] },
      ) => void;
      "dnd5e.revertOriginalForm": (form: Actor) => void;
    }
  }
}
