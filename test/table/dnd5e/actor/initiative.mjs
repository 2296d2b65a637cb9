import { combineModes } from "../data/fields.mjs";
import { BasicRoll } from "../dice/basic-roll.mjs";
import { D20Roll } from "../dice/d20-roll.mjs";
import { isModern, rollMode, setting } from "../utils.mjs";
import { limitsOf } from "./d20-tests.mjs";

function rollFrom({ parts, data, options }) {
  if (options.fixed !== undefined) return new BasicRoll(String(options.fixed), data, options);
  return new D20Roll(["1d20", ...parts].join(" + "), data, options);
}

export const initiative = {
  getInitiativeRollConfig(options = {}) {
    const { abilities, attributes, bonuses, isNPC } = this.system;
    const { init = {} } = attributes;
    const ability = abilities?.[init.ability || "dex"];
    const { initiativeAlert, halflingLucky = false } = this.flags.dnd5e ?? {};
    const { parts, data } = D20Roll.constructParts(
      {
        mod: init.mod,
        prof: init.prof?.hasProficiency && init.prof.term,
        initiativeBonus: init.bonus,
        ownCheckBonus: ability?.bonuses.check,
        abilityCheckBonus: bonuses?.abilities.check,
        alert: initiativeAlert && !isModern() && 5,
      },
      this.getRollData(),
    );
    this.addRollExhaustion(parts, data);
    if (ability && setting("initiativeDexTiebreaker")) parts.push(String(ability.value / 100));
    const usesScore = { all: true, npcs: game.user.isGM && isNPC }[setting("initiativeScore")];
    const modes = [ability?.check.roll, init.roll];
    const own = {
      ...combineModes(...modes),
      fixed: usesScore ? init.score : undefined,
      flavor: "Initiative",
      halflingLucky,
      ...limitsOf(...modes),
    };
    const config = { parts, data, options: { ...own, ...options }, subject: this };
    Hooks.callAll("dnd5e.preConfigureInitiative", this, config);
    return config;
  },

  getInitiativeRoll(options) {
    return this._cachedInitiativeRoll?.clone() ?? rollFrom(this.getInitiativeRollConfig(options));
  },

  async rollInitiativeDialog(rollOptions = {}, dialog = {}) {
    const config = this.getInitiativeRollConfig(rollOptions);
    const hookNames = ["initiativeDialog", "abilityCheck", "d20Test"];
    const process = { evaluate: false, event: rollOptions.event, hookNames, rolls: [config], subject: this };
    const prompt = foundry.utils.mergeObject(
      { options: { window: { title: "Initiative", subtitle: this.name } } },
      dialog,
    );
    const messageOptions = { rollMode: rollMode() };
    const [roll] =
      config.options.fixed === undefined ? await D20Roll.build(process, prompt, messageOptions) : [rollFrom(config)];
    if (!roll) return;
    this._cachedInitiativeRoll = roll;
    await this.rollInitiative({ createCombatants: true, initiativeOptions: { messageOptions } });
  },

  async rollInitiative(options = {}, rollOptions = {}) {
    this._cachedInitiativeRoll ??= this.getInitiativeRoll(rollOptions);
    try {
      if (Hooks.call("dnd5e.preRollInitiative", this, this._cachedInitiativeRoll) === false) return null;
      const combat = await Actor.prototype.rollInitiative.call(this, options);
      Hooks.callAll("dnd5e.rollInitiative", this, game.combat?.getCombatantsByActor(this) ?? []);
      return combat;
    } finally {
      delete this._cachedInitiativeRoll;
    }
  },
};
