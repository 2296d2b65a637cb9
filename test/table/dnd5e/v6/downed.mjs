// The setting autoApplyDowned: in combat, 0 hit points bring Dead or Unconscious, and healing takes it off again.
import { setting } from "../utils.mjs";

function fateOf({ type, system }) {
  if (type === "npc") return "dead";
  if (setting("autoApplyDowned") !== "all") return undefined;
  return system.attributes.death.failure >= 3 ? "dead" : "unconscious";
}

const actorClass = Older =>
  class extends Older {
    /** Nobody waits for it: it follows the update that changed the hit points. */
    async updateBloodied() {
      await super.updateBloodied();
      await this.updateDowned();
    }

    async updateDowned() {
      if (setting("autoApplyDowned") === "none") return;
      if (this.system.attributes.hp.value > 0) {
        const marks = this.effects.filter(effect => effect.flags.dnd5e?.autoDowned).map(({ id }) => id);
        await this.deleteEmbeddedDocuments("ActiveEffect", marks);
        return;
      }
      const fate = this.inCombat && fateOf(this);
      if (!fate || this.effects.some(({ system }) => ["dead", fate].includes(system.type))) return;
      const effect = await ActiveEffect.implementation.fromStatusEffect(fate);
      effect.updateSource({ flags: { core: { overlay: fate === "dead" }, dnd5e: { autoDowned: true } } });
      await ActiveEffect.create(effect, { parent: this, keepId: true });
    }
  };

export function installDowned() {
  CONFIG.Actor.documentClass = actorClass(CONFIG.Actor.documentClass);
}
