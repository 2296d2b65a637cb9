// A card's creature as a token, with its traits on the token's own actor.
import * as v from "valibot";
import { el } from "../../../core/dom.ts";
import { effectData } from "../../../core/effects.ts";
import { stored } from "../../../core/stored.ts";
import { t } from "../../../core/text.ts";
import { Trait, type Condition } from "../../../rules/dungeon/card.ts";
import { identifierOf } from "../../../system/activities.ts";
import { worldCreature } from "./lookup.ts";
import { rollCount } from "./loot.ts";

export const foeFlag = stored(
  "foe",
  v.object({
    traits: v.array(Trait),
    /** Its death has been dealt with. */
    fallen: v.optional(v.boolean()),
    /** The spells tried on it, by identifier. */
    spells: v.optional(v.array(v.object({ id: v.string(), immune: v.boolean() }))),
  }),
);

export type TraitOf<Type extends Trait["type"]> = Extract<Trait, { type: Type }>;

/** A player can write any flag on a creature of their own, so such a one has no traits. */
export function traitOf<Type extends Trait["type"]>(actor: Actor, type: Type): TraitOf<Type> | undefined {
  if (!foeFlag.isOn(actor) || actor.hasPlayerOwner) return undefined;
  return foeFlag.read(actor)?.traits.find((trait): trait is TraitOf<Type> => trait.type === type);
}

export interface Fight {
  characters: number;
  holds(condition: Condition): boolean;
}

async function headsEffect(actor: Actor, formula: string, characters: number): Promise<object> {
  const count = Math.max(await rollCount(formula, characters), 1);
  const description = el("p", {}, t("cards.heads.hint", { count })).outerHTML;
  const img = "icons/creatures/reptiles/snake-fangs-bite-green.webp";
  const effect = effectData(actor, { kind: "cards.heads", name: t("cards.heads.name", { count }), img, description });
  return { ...effect, _id: foundry.utils.randomID() };
}

/** The data of an unlinked token, which lacks only its place. */
export async function foeToken(reference: string, traits: Trait[], { characters, holds }: Fight): Promise<object> {
  const actor = await worldCreature(reference);
  const lost = traits.flatMap(trait => (trait.type === "loses" && trait.when.some(holds) ? [trait.feature] : []));
  const heads = traits.find(trait => trait.type === "heads");
  const delta = {
    flags: traits.length ? foeFlag.flags({ traits }) : {},
    items: actor.items
      .filter(item => lost.includes(identifierOf(item)))
      .map(({ id }) => ({ _id: id, _tombstone: true })),
    effects: heads ? [await headsEffect(actor, heads.count, characters)] : [],
  };
  return { ...(await actor.getTokenDocument()).toObject(), actorLink: false, delta };
}
