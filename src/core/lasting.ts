// What lasts stays with a character through a polymorph and back: inspiration, the module's flags and effects, and
// the flags and spent uses of items that the module has marked. A feature needs to do nothing for this.
import * as v from "valibot";
import { activitiesOf } from "../system/activities.ts";
import { INSPIRATION } from "../system/actors.ts";
import { asDoc, createDocuments, documentAt, idOf, sourceAt, update, type AnyDocument } from "../system/documents.ts";
import { formKeeps, isForm, originalOf } from "../system/forms.ts";
import { changesPath } from "../system/versions.ts";
import { effectsWhere } from "./effects.ts";
import { attempt } from "./faults.ts";
import { listen } from "./listen.ts";
import { anyRule } from "./settings.ts";
import { stored } from "./stored.ts";
import { MODULE } from "./text.ts";

/** The original as it was. Only what the form changed comes back, so what befell the original meanwhile is kept. */
const atStart = stored("formStart", v.array(v.string()));

const ownEffects = (actor: Actor): ActiveEffect[] => effectsWhere(actor, () => true);

const flagPaths = (document: AnyDocument): string[] =>
  Object.keys(asDoc(document).flags[MODULE] ?? {}).flatMap(key =>
    key === "formStart" ? [] : `flags.${MODULE}.${key}`,
  );

/** One lasting value: the id of the item or effect that holds it (blank for the actor), its path, and the value. */
type Fact = [id: string, path: string, value: unknown];

function factsOf(actor: Actor): Fact[] {
  const read = (holder: AnyDocument, paths: string[]): Fact[] =>
    paths.map(path => [holder === actor ? "" : idOf(holder), path, sourceAt(holder, path) ?? null]);
  const usesOf = (item: Item): string[] =>
    ["system", ...activitiesOf(item).map(({ id }) => `system.activities.${id}`)]
      .map(holder => `${holder}.uses.spent`)
      .filter(path => sourceAt(item, path) !== undefined);
  return [
    ...read(actor, [INSPIRATION, ...flagPaths(actor)]),
    ...actor.items.contents.flatMap(item =>
      flagPaths(item).length ? read(item, [...flagPaths(item), ...usesOf(item)]) : [],
    ),
    ...ownEffects(actor).flatMap(effect => read(effect, ["disabled", changesPath(), "statuses", ...flagPaths(effect)])),
  ];
}

const fingerprints = (actor: Actor): string[] => factsOf(actor).map(fact => JSON.stringify(fact));

/** The form is read before the first wait, as it is about to be deleted. */
async function carryBack(form: Actor, original: Actor): Promise<void> {
  const before = atStart.read(form) ?? fingerprints(original);
  const wasThere = (effect: ActiveEffect): boolean => before.some(fact => fact.startsWith(`["${effect.id}"`));
  // dnd5e has no hook for an unlinked token, so there it alone decided which effects the form got.
  const gotEffects = atStart.isOn(form) || formKeeps(form, "effects", "all", "origin");
  const ended = ownEffects(original).filter(
    effect => gotEffects && wasThere(effect) && !form.effects.has(idOf(effect)),
  );
  const gained = ownEffects(form)
    .filter(effect => !wasThere(effect) && !original.effects.has(idOf(effect)))
    .map(effect => effect.toObject());
  const changes = new Map<AnyDocument, object>();
  for (const fact of factsOf(form)) {
    const [id, path, value] = fact;
    const holder = id ? (original.items.get(id) ?? original.effects.get(id)) : original;
    if (holder && !before.includes(JSON.stringify(fact)))
      changes.set(holder, { ...changes.get(holder), [path]: value });
  }
  for (const [holder, values] of changes) await update(holder, values);
  if (ended.length) await original.deleteEmbeddedDocuments("ActiveEffect", ended.map(idOf));
  if (gained.length) await createDocuments("ActiveEffect", gained, { parent: original, keepId: true });
}

export function startLasting(): void {
  listen(anyRule, "dnd5e.transformActor", (actor, source, data) => {
    const replaced = [...ownEffects(actor), ...ownEffects(source)].map(idOf);
    const own = ownEffects(actor).map(effect => effect.toObject() as { _id: string });
    data.effects = [...data.effects.filter(({ _id }) => !replaced.includes(_id)), ...own];
    if (!isForm(actor)) foundry.utils.mergeObject(data.flags, atStart.flags(fingerprints(actor)));
  });
  listen(anyRule, "dnd5e.revertOriginalForm", form => {
    const original = originalOf(form);
    return original && carryBack(form, original);
  });
  // An unlinked token changes back by being replaced with a new one.
  listen(anyRule, "preDeleteToken", (token, options) => {
    const heir = (options as { replacements?: Record<string, string> }).replacements?.[idOf(token)];
    const original = heir && !token.actorLink && documentAt<TokenDocument>(heir, "Token")?.actor;
    if (original && token.actor && isForm(token.actor)) void attempt(() => carryBack(token.actor as Actor, original));
  });
}
