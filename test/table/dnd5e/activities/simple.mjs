// The activities that need only a few lines each.
import { cardFacts } from "../chat/facts.mjs";
import { flag, formula, keys, list, schema, text } from "../data/fields.mjs";
import { damage } from "../data/parts.mjs";
import { simplifyBonus } from "../utils.mjs";
import { Activity, fromCard } from "./activity.mjs";

const { mergeObject } = foundry.utils;

export class UtilityActivity extends Activity {}

export class DamageActivity extends Activity {
  static defineSchema() {
    return {
      ...super.defineSchema(),
      damage: schema({ critical: schema({ allow: flag(), bonus: formula() }), parts: list(damage()) }),
    };
  }

  getDamageConfig(config) {
    const { allow, bonus } = this.damage.critical;
    return { critical: { allow, bonusDamage: bonus }, ...super.getDamageConfig(config) };
  }

  _triggerSubsequentActions({ event }, { message }) {
    void this.rollDamage({ event }, {}, fromCard(message));
  }
}

export class HealActivity extends Activity {
  static defineSchema() {
    return { ...super.defineSchema(), healing: damage() };
  }

  get damageParts() {
    return [this.healing];
  }
  get damageFlavor() {
    return "Healing Roll";
  }
  get cardButtons() {
    return [{ action: "rollHealing", label: "Healing", icon: "heart", run: event => this.rollDamage({ event }) }];
  }

  getDamageConfig(config) {
    return { critical: { allow: false }, ...super.getDamageConfig(config) };
  }

  rollDamage(config, dialog, message = {}) {
    return super.rollDamage(
      config,
      dialog,
      mergeObject({ data: cardFacts.write({ roll: { type: "healing" } }) }, message),
    );
  }

  _triggerSubsequentActions({ event }, { message }) {
    void this.rollDamage({ event }, {}, fromCard(message));
  }
}

export class SaveActivity extends Activity {
  static defineSchema() {
    return {
      ...super.defineSchema(),
      damage: schema({ onSave: text("half"), parts: list(damage()) }),
      save: schema({ ability: keys(), dc: schema({ calculation: text(), formula: formula() }) }),
    };
  }

  get ability() {
    const { calculation } = this.save.dc;
    return calculation === "spellcasting" ? this.spellcastingAbility : calculation || this.save.ability.first();
  }

  get cardButtons() {
    const saves = [...this.save.ability].map(ability => ({
      action: "rollSave",
      label: `DC ${this.save.dc.value} ${CONFIG.DND5E.abilities[ability].label}`,
      icon: "shield-heart",
      ability,
      visibility: "all",
      run: event => this.#rollSaves(event, ability),
    }));
    return [...saves, ...super.cardButtons];
  }

  prepareFinalData() {
    super.prepareFinalData();
    const { dc } = this.save;
    const { abilities, attributes } = this.actor?.system ?? {};
    dc.value = dc.calculation
      ? (abilities?.[this.ability]?.dc ?? 8 + (attributes?.prof ?? 0))
      : simplifyBonus(dc.formula, this.getRollData());
  }

  getDamageConfig(config) {
    return { critical: { allow: false }, ...super.getDamageConfig(config) };
  }

  rollDamage(config, dialog, message = {}) {
    return super.rollDamage(
      config,
      dialog,
      mergeObject({ data: cardFacts.write({ roll: { damageOnSave: this.damage.onSave } }) }, message),
    );
  }

  /** The selected tokens roll, or else the user's character. */
  async #rollSaves(event, ability) {
    const selected = canvas.tokens.controlled.map(token => token.actor).filter(Boolean);
    const actors = selected.length ? selected : [game.user.character].filter(Boolean);
    if (!actors.length) ui.notifications.warn("Select a token first.");
    for (const actor of actors) await actor.rollSavingThrow({ event, ability, target: this.save.dc.value });
  }
}
