import { setting } from "../utils.mjs";
import { BasicRoll } from "./basic-roll.mjs";

const { DiceTerm, NumericTerm, OperatorTerm } = foundry.dice.terms;

export class DamageRoll extends BasicRoll {
  static get DefaultConfigurationDialog() {
    return dnd5e.applications.dice.DamageRollConfigurationDialog;
  }

  constructor(formula, data, options) {
    super(formula, data, options);
    this.options.preprocessed = true;
    if (!this.options.configured) this.configureDamage();
  }

  static async build(config = {}, dialog = {}, message = {}) {
    config.critical = {
      multiplyNumeric: setting("criticalDamageModifiers"),
      powerfulCritical: setting("criticalDamageMaxDice"),
      ...config.critical,
    };
    return super.build(config, dialog, message);
  }

  static fromConfig(config, process) {
    const critical = { ...process.critical, ...config.options?.critical };
    return super.fromConfig({ ...config, options: { ...config.options, critical } }, process);
  }

  /** Shift or Control skips the dialog; Alt skips it with a critical hit. */
  static applyKeybindings(config, dialog) {
    const { shiftKey, altKey, ctrlKey } = config.event ?? {};
    dialog.configure ??= !(shiftKey || altKey || ctrlKey);
    config.isCritical = Boolean(config.isCritical || altKey) && !ctrlKey;
    for (const roll of config.rolls) (roll.options ??= {}).isCritical ??= config.isCritical;
  }

  get isCritical() {
    return this.options.isCritical === true;
  }

  /** Make the terms fit `options.isCritical`, whichever way it has changed. */
  configureDamage() {
    const {
      multiplier = 2,
      bonusDice = 0,
      bonusDamage,
      multiplyNumeric,
      powerfulCritical,
    } = this.options.critical ?? {};
    const extras = [];
    this.terms = this.terms.filter(term => !term.options.criticalExtra);
    for (const [i, term] of this.terms.entries()) {
      const isDice = term instanceof DiceTerm && term.number !== undefined;
      if (!isDice && !(multiplyNumeric && term instanceof NumericTerm)) continue;
      term.number = term.options.baseNumber ??= term.number;
      if (!this.isCritical) continue;
      if (isDice && powerfulCritical) extras.push(term.number * term.faces);
      else term.number *= multiplier;
      if (isDice && i === 0) term.number += bonusDice;
    }
    if (this.isCritical && bonusDamage) extras.push(bonusDamage);
    const added = extras.flatMap(extra => [
      new OperatorTerm({ operator: "+" }),
      ...new Roll(String(extra), this.data).terms,
    ]);
    for (const term of added) term.options.criticalExtra = true;
    this.terms.push(...added);
    this.resetFormula();
    this.options.configured = true;
  }
}

/** Evaluated damage rolls as `applyDamage` takes them, one entry for each type and set of properties. */
export function damagesOf(rolls) {
  const groups = Map.groupBy(rolls, ({ options }) => [options.type, ...(options.properties ?? [])].join());
  return [...groups.values()].map(group => ({
    value: Math.max(
      0,
      group.reduce((total, roll) => total + roll.total, 0),
    ),
    type: group[0].options.type,
    properties: new Set(group[0].options.properties),
  }));
}
