import { prepareUses } from "../data/uses.mjs";
import { html, raw } from "../html.mjs";
import { createScroll } from "./scroll.mjs";

export class Item5e extends Item {
  static createScrollFromSpell = createScroll;

  deleteActivity(id) {
    return this.update({ [`system.activities.-=${id}`]: null });
  }

  get identifier() {
    return this.system.identifier || this.name.slugify({ strict: true });
  }
  get hasLimitedUses() {
    return Boolean(this.system.uses?.max);
  }
  get hasAttack() {
    return Boolean(this.system.activities?.getByType("attack").length);
  }
  get scalingIncrease() {
    return this.system.scalingIncrease ?? this.flags.dnd5e?.scaling ?? 0;
  }

  get areEffectsSuppressed() {
    const { equipped, attunement, attuned } = this.system;
    return (equipped === false && this.type !== "consumable") || (attunement === "required" && !attuned);
  }

  prepareData() {
    super.prepareData();
    if (!this.actor?._preparing) this.prepareFinalAttributes();
  }

  prepareEmbeddedDocuments() {
    super.prepareEmbeddedDocuments();
    const enchantments = this.effects.filter(effect => effect.isAppliedEnchantment && effect.active);
    const changes = enchantments.flatMap(effect => effect.changes.map(change => ({ ...change, effect })));
    const order = ({ priority, mode }) => priority ?? mode * 10;
    for (const change of changes.sort((a, b) => order(a) - order(b))) change.effect.apply(this, change);
  }

  /** What depends on the owner's values. */
  prepareFinalAttributes() {
    this.system.prepareFinalData();
    if (!this.system.uses) return;
    prepareUses(this);
    for (const activity of this.system.activities) activity.prepareFinalData();
  }

  getRollData() {
    const increase = this.scalingIncrease;
    const item = {
      ...this.system,
      name: this.name,
      ...(this.type === "spell" && { level: this.system.level + (this.system.level && increase) }),
    };
    return {
      ...this.actor?.getRollData(),
      item,
      scaling: { increase, value: increase + 1, toString: () => String(increase + 1) },
    };
  }

  getEmbeddedDocument(name, id, options) {
    return name === "Activity" ? this.system.activities?.get(id) : super.getEmbeddedDocument(name, id, options);
  }

  updateActivity(id, changes) {
    return this.update({ [`system.activities.${id}`]: foundry.utils.expandObject(changes) });
  }

  /** Use the item's one activity, or ask which. */
  async use(usage = {}, dialog = {}, message = {}) {
    const activities = this.system.activities?.filter(activity => activity.canUse) ?? [];
    if (!activities.length) return this.displayCard(message);
    const { ActivityChoiceDialog } = dnd5e.applications.activity;
    const activity =
      activities.length === 1 || usage.event?.shiftKey ? activities[0] : await ActivityChoiceDialog.create(this);
    return activity?.use(usage, dialog, message);
  }

  displayCard(message = {}) {
    const content = html`<div class="chat-card item-card">
      <strong>${this.name}</strong>${raw(this.system.description.value)}
    </div>`;
    const flags = { dnd5e: { item: { id: this.id, uuid: this.uuid, type: this.type } } };
    const data = { content: String(content), flags, speaker: ChatMessage.getSpeaker({ actor: this.actor }) };
    return ChatMessage.create(foundry.utils.mergeObject(data, message.data));
  }
}
