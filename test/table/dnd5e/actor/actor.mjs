import { addMethods, isModern } from "../utils.mjs";
import { concentration } from "./concentration.mjs";
import { d20Tests } from "./d20-tests.mjs";
import { damage } from "./damage.mjs";
import { hitDice } from "./hit-dice.mjs";
import { initiative } from "./initiative.mjs";
import { rests } from "./rests.mjs";
import { transformation } from "./transformation.mjs";

export class Actor5e extends Actor {
  /** A compendium's actor is imported the first time, and that copy is found after. */
  static async fetchExisting(uuid) {
    const actor = await fromUuid(uuid);
    if (!actor.pack) return actor;
    const earlier = game.actors.find(a => a.getFlag("dnd5e", "isAutoImported") && a._stats.compendiumSource === uuid);
    const mark = { "flags.dnd5e.isAutoImported": true };
    return earlier ?? game.actors.importFromCompendium(game.packs.get(actor.pack), actor.id, mark);
  }

  get classes() {
    return Object.fromEntries(this.itemTypes.class.map(item => [item.identifier, item]));
  }
  get armor() {
    return this.system.attributes?.ac?.equippedArmor ?? null;
  }
  get shield() {
    return this.system.attributes?.ac?.equippedShield ?? null;
  }

  /** Sets of items, by identifier. */
  get identifiedItems() {
    const groups = Map.groupBy(this.items, item => item.identifier);
    return new Map([...groups].map(([identifier, items]) => [identifier, new Set(items)]));
  }

  prepareData() {
    this._preparing = true;
    super.prepareData();
    this._preparing = false;
    for (const item of this.items) item.prepareFinalAttributes();
  }

  *allApplicableEffects() {
    for (const effect of super.allApplicableEffects()) if (effect.type !== "enchantment") yield effect;
  }

  getRollData() {
    const statuses = Object.fromEntries([...this.statuses].map(id => [id, 1]));
    return { ...(this.system.getRollData?.() ?? this.system), flags: this.flags, name: this.name, statuses };
  }

  hasConditionEffect(key) {
    return CONFIG.DND5E.conditionEffects[key].some(cause => {
      const [status, level] = cause.split("-");
      if (!this.statuses.has(status) || this.system.traits?.ci.value.has(status)) return false;
      return !level || (!isModern() && this.system.attributes.exhaustion >= level);
    });
  }

  /** What exhaustion takes from "rolls" or "speed" under the 2024 rules. */
  exhaustionPenalty(kind) {
    if (!this.statuses.has("exhaustion") || !isModern()) return 0;
    return this.system.attributes.exhaustion * CONFIG.DND5E.conditionTypes.exhaustion.reduction[kind];
  }

  addRollExhaustion(parts, data) {
    const penalty = this.exhaustionPenalty("rolls");
    if (!penalty) return;
    parts.push("@exhaustion");
    data.exhaustion = -penalty;
  }

  /** Post a card on which each of `actors` has a button that runs one of CONFIG.DND5E.requests. */
  _postRequest(handler, data, actors, label) {
    const system = { handler, data, button: { label }, targets: actors.map(({ uuid }) => ({ actor: uuid })) };
    const speaker = ChatMessage.getSpeaker({ actor: this, alias: this.name });
    return ChatMessage.create({ type: "request", flavor: label, speaker, system });
  }

  async _preCreate(data, options, user) {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const squares = CONFIG.DND5E.actorSizes[this.system.traits?.size]?.token;
    if (squares && !data.prototypeToken?.width)
      this.updateSource({ prototypeToken: { width: squares, height: squares } });
    return undefined;
  }

  /* The level of exhaustion is both a number and an effect, and each follows the other. */

  async _preUpdate(changes, options, user) {
    if ((await super._preUpdate(changes, options, user)) === false) return false;
    if (changes.system?.attributes?.exhaustion === undefined) return undefined;
    foundry.utils.setProperty(options, "dnd5e.originalExhaustion", this.system.attributes.exhaustion);
    return undefined;
  }

  async _onUpdate(changes, options, userId) {
    super._onUpdate(changes, options, userId);
    const level = changes.system?.attributes?.exhaustion;
    if (userId !== game.userId || level === undefined) return;
    // dnd5e does this only after the update's own hooks have fired.
    await Promise.resolve();
    const effect = this.effects.get(ActiveEffect.implementation.ID.EXHAUSTION);
    const { originalExhaustion } = options.dnd5e;
    const flags = { "flags.dnd5e.exhaustionLevel": level };
    if (effect || level < 1)
      await (level < 1 ? effect?.delete() : effect.update(flags, { dnd5e: { originalExhaustion } }));
    else {
      const created = await ActiveEffect.implementation.fromStatusEffect("exhaustion");
      created.updateSource(flags);
      await ActiveEffect.create(created, { parent: this, keepId: true });
    }
  }

  _onCreateDescendantDocuments(parent, collection, documents, data, options, userId) {
    super._onCreateDescendantDocuments(parent, collection, documents, data, options, userId);
    if (!this._source.system.attributes?.exhaustion) this.#followExhaustion(documents, userId, 1);
  }

  _onDeleteDescendantDocuments(parent, collection, documents, ids, options, userId) {
    super._onDeleteDescendantDocuments(parent, collection, documents, ids, options, userId);
    this.#followExhaustion(documents, userId, 0);
  }

  #followExhaustion(documents, userId, level) {
    if (userId !== game.userId || !documents.some(({ id }) => id === ActiveEffect.implementation.ID.EXHAUSTION)) return;
    void this.update({ "system.attributes.exhaustion": level });
  }
}

addMethods(Actor5e, concentration, d20Tests, damage, hitDice, initiative, rests, transformation);

export class Actors5e extends CONFIG.Actor.collection {
  get party() {
    return game.settings.get("dnd5e", "primaryParty").actor ?? null;
  }
}
