// Polymorph. A linked actor is swapped for a new one, with a copy of its flags; an unlinked token changes in place.
import { flag, formula, keys, text } from "../data/fields.mjs";
import { announceTwins, setting, simplifyBonus } from "../utils.mjs";

const { mergeObject } = foundry.utils;

export class TransformationSetting extends foundry.abstract.DataModel {
  static defineSchema() {
    const { SetField, StringField } = foundry.data.fields;
    const initial = ["origin", "otherOrigin", "background", "class", "feat", "equipment", "spell"];
    const effects = new SetField(new StringField(), { initial });
    return {
      effects,
      keep: keys(),
      merge: keys(),
      preset: text(),
      tempFormula: formula(),
      transformTokens: flag(true),
    };
  }
}

const KEEPS_ITEM = {
  class: ["class", "hp"],
  subclass: ["class", "hp"],
  feat: ["feats"],
  spell: ["spells"],
  race: ["type"],
};

function keepsEffect(actor, { origin }, { effects }) {
  if (effects.has("all")) return true;
  if (!origin || origin === actor.uuid) return effects.has("origin");
  const item = fromUuidSync(origin, { strict: false });
  if (item?.parent !== actor) return effects.has("otherOrigin");
  return effects.has("quantity" in item.system ? "equipment" : item.type);
}

function newSystem(actor, source, { keep, tempFormula }) {
  const [own, { resources: _, currency: __, bonuses: ___, ...system }] = [actor, source].map(
    each => each.toObject().system,
  );
  const { exhaustion, inspiration, hp } = own.attributes;
  Object.assign(system.attributes, {
    exhaustion,
    inspiration,
    ac: { calc: "natural", flat: source.system.attributes.ac.value },
  });
  for (const [key, { type }] of Object.entries(CONFIG.DND5E.abilities))
    if (keep.has(type)) system.abilities[key] = own.abilities[key];
  if (keep.has("hp")) system.attributes.hp = { ...hp, max: actor.system.attributes.hp.max };
  system.attributes.hp.temp =
    simplifyBonus(tempFormula, { ...actor.getRollData(), source: source.getRollData() }) || system.attributes.hp.temp;
  return mergeObject(system, { spells: own.spells, "details.alignment": own.details.alignment });
}

function newForm(actor, source, settings) {
  const [own, other] = [actor.toObject(), source.toObject()];
  const { originalActor = actor.id, previousActorIds = [] } = own.flags.dnd5e ?? {};
  const marks = {
    isPolymorphed: true,
    originalActor,
    previousActorIds: [...previousActorIds, actor.id],
    transformOptions: settings.toObject(),
  };
  const kept = own.items.filter(({ type }) => (KEEPS_ITEM[type] ?? ["items"]).some(key => settings.keep.has(key)));
  const hasClass = kept.some(({ type }) => type === "class");
  const standIn = hasClass
    ? []
    : [{ type: "class", name: "Borrowed Form", system: { levels: Math.max(1, source.system.details.cr ?? 1) } }];
  const { width, height, texture } = other.prototypeToken;
  return {
    name: `${own.name} (${other.name})`,
    type: own.type,
    img: other.img,
    ownership: own.ownership,
    folder: own.folder,
    flags: mergeObject(own.flags, { dnd5e: marks }),
    system: newSystem(actor, source, settings),
    items: [...other.items, ...kept, ...standIn],
    effects: [...own.effects, ...other.effects].filter(effect => keepsEffect(actor, effect, settings)),
    prototypeToken: {
      ...own.prototypeToken,
      name: `${(actor.token ?? own).name} (${other.name})`,
      width,
      height,
      texture,
    },
  };
}

const looksOf = ({ name, width, height, texture }) => ({ name, width, height, texture: { src: texture.src } });

async function transformToken(actor, { prototypeToken, items, effects, ...data }) {
  const { token } = actor;
  const before = { previousActorData: token.toObject().delta, previousTokenData: looksOf(token) };
  await token.update({ ...looksOf(prototypeToken), "flags.dnd5e": { ...before, ...token.flags.dnd5e } });
  for (const [type, wanted] of Object.entries({ Item: items, ActiveEffect: effects })) {
    const present = token.actor.getEmbeddedCollection(type);
    const unwanted = [...present.keys()].filter(id => !wanted.some(({ _id }) => _id === id));
    await token.actor.createEmbeddedDocuments(
      type,
      wanted.filter(({ _id }) => !present.has(_id)),
      { keepId: true },
    );
    await token.actor.deleteEmbeddedDocuments(type, unwanted);
  }
  await token.actor.update(data);
  return token;
}

/** The token is made anew, so it has a new id. */
async function revertToken(token, carried) {
  const data = token.toObject();
  const { previousActorData, previousTokenData, ...flags } = data.flags.dnd5e;
  Object.assign(mergeObject(data, previousTokenData), {
    delta: mergeObject(previousActorData, carried),
    flags: { ...data.flags, dnd5e: flags },
  });
  const restored = await TokenDocument.create(data, { parent: token.parent });
  await token.delete({ replacements: { [token.id]: restored.uuid } });
  return restored;
}

function moveTokens(from, to, looks) {
  const updates = from.getActiveTokens(true, true).map(token => ({ _id: token.id, actorId: to.id, ...looks(token) }));
  return canvas.scene?.updateEmbeddedDocuments("Token", updates);
}

export const transformation = {
  get isPolymorphed() {
    return Boolean(this.flags.dnd5e?.isPolymorphed);
  },

  async transformInto(source, settings = new TransformationSetting(), options = {}) {
    if (!game.user.isGM && !setting("allowPolymorphing")) {
      ui.notifications.warn("In this world only the GM transforms creatures.");
      return null;
    }
    const data = newForm(this, source, settings);
    await this.sheet.close();
    if (this.isToken) return transformToken(this, data);
    announceTwins("dnd5e.transformActor", this, source, data, settings, options);
    const form = await Actor.create(data, options);
    if (!settings.transformTokens) return undefined;
    return moveTokens(this, form, token => ({
      ...looksOf(data.prototypeToken),
      "flags.dnd5e.previousTokenData": token.flags.dnd5e?.previousTokenData ?? looksOf(token),
    }));
  },

  /** Only hit points come back with the original, and only if they were kept. */
  async revertOriginalForm(options = {}) {
    if (!this.isPolymorphed || !this.isOwner) return undefined;
    Hooks.callAll("dnd5e.revertOriginalForm", this, options);
    const { originalActor, previousActorIds, transformOptions } = this.flags.dnd5e;
    const carried = transformOptions.keep.includes("hp")
      ? { "system.attributes.hp.value": this.system.attributes.hp.value }
      : {};
    await this.sheet.close();
    if (this.isToken) return revertToken(this.token, carried);
    const original = game.actors.get(originalActor);
    await moveTokens(this, original, token => ({
      ...token.flags.dnd5e?.previousTokenData,
      "flags.dnd5e.-=previousTokenData": null,
    }));
    const forms = [...previousActorIds, this.id].filter(id => id !== originalActor && game.actors.has(id));
    // A player may not delete actors, so their old forms are left behind.
    if (game.user.isGM) await Actor.deleteDocuments(forms);
    else
      await Actor.updateDocuments(
        forms.map(_id => ({ _id, "flags.dnd5e": { "-=isPolymorphed": null, "-=previousActorIds": null } })),
      );
    if (!foundry.utils.isEmpty(carried)) await original.update(carried, { dnd5e: { concentrationCheck: false } });
    return original;
  },
};
