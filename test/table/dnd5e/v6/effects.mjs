// Conditions have a type, an enchantment applies if it is transferred, and what has expired is deleted.
import { number, text } from "../data/fields.mjs";
import { movedPaths } from "./data.mjs";

const ENDED_BY = { short: ["shortRest"], long: ["shortRest", "longRest"] };

class ConditionData extends foundry.data.ActiveEffectTypeDataModel {
  static defineSchema() {
    return { ...super.defineSchema(), level: number(), type: text() };
  }
}

const effectClass = (Older, moved) =>
  class extends Older {
    static _fromStatusEffect(id, data, options) {
      const showIcon = CONST.ACTIVE_EFFECT_SHOW_ICON.ALWAYS;
      return super._fromStatusEffect(id, { ...data, showIcon, type: "condition", system: { type: id } }, options);
    }

    get isAppliedEnchantment() {
      return this.type === "enchantment" && this.transfer;
    }

    apply(model, change) {
      const path = model instanceof Actor && moved.get(change.key.replace("system.", ""));
      return super.apply(model, path ? { ...change, key: `system.${path}` } : change);
    }

    _onUpdate(changes, options, userId) {
      super._onUpdate(changes, options, userId);
      const actor = this.parent.actor ?? this.parent;
      if (game.user.isActiveGM && changes.duration?.expired && !actor.inCombat) void this.delete();
    }
  };

const actorClass = Older =>
  class extends Older {
    async _rest(config, soFar) {
      const ended = this.effects.filter(({ duration }) => ENDED_BY[config.type].includes(duration.expiry));
      for (const effect of ended) await effect.delete();
      return super._rest(config, soFar);
    }
  };

export function installEffects() {
  CONFIG.ActiveEffect.dataModels.condition = ConditionData;
  CONFIG.ActiveEffect.documentClass = effectClass(CONFIG.ActiveEffect.documentClass, movedPaths());
  CONFIG.Actor.documentClass = actorClass(CONFIG.Actor.documentClass);
}
