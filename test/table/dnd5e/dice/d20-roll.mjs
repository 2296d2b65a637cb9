import { BasicRoll } from "./basic-roll.mjs";
import { D20Die } from "./dice.mjs";

const modeOf = (advantage, disadvantage) => Boolean(advantage) - Boolean(disadvantage);

export class D20Roll extends BasicRoll {
  static ADV_MODE = { NORMAL: 0, ADVANTAGE: 1, DISADVANTAGE: -1 };

  static get DefaultConfigurationDialog() {
    return dnd5e.applications.dice.D20RollConfigurationDialog;
  }

  constructor(formula, data, options) {
    super(formula, data, options);
    if (!this.options.configured) this.configureModifiers();
  }

  static fromConfig(config, process) {
    config.options.criticalSuccess ??= 20;
    config.options.criticalFailure ??= 1;
    for (const key of ["elvenAccuracy", "halflingLucky", "reliableTalent", "target"])
      config.options[key] ??= process[key];
    return new this(["1d20", ...(config.parts ?? [])].join(" + "), config.data, config.options);
  }

  static fromRoll(roll) {
    return Object.assign(new this(roll.formula, roll.data, roll.options), roll);
  }

  static mergeOptions(own, other) {
    return {
      ...own,
      ...other,
      advantage: own.advantage || other.advantage,
      disadvantage: own.disadvantage || other.disadvantage,
      maximum: Math.min(own.maximum ?? Infinity, other.maximum ?? Infinity),
      minimum: Math.max(own.minimum ?? -Infinity, other.minimum ?? -Infinity),
    };
  }

  /** Shift skips the dialog; Alt skips it with advantage, and Control with disadvantage. */
  static applyKeybindings(config, dialog) {
    const { shiftKey, altKey, ctrlKey } = config.event ?? {};
    dialog.configure ??= !(shiftKey || altKey || ctrlKey);
    for (const { options } of config.rolls ?? []) {
      options.advantageMode = modeOf(
        options.advantage || config.advantage || altKey,
        options.disadvantage || config.disadvantage || ctrlKey,
      );
    }
  }

  static _prepareMessageData(rolls, data) {
    data.flavor ??= "";
    if (rolls.every(roll => roll.hasAdvantage)) data.flavor += " (Advantage)";
    else if (rolls.every(roll => roll.hasDisadvantage)) data.flavor += " (Disadvantage)";
  }

  get d20() {
    const [first] = this.terms;
    if (!(first instanceof foundry.dice.terms.Die)) return undefined;
    if (!(first instanceof D20Die)) this.terms[0] = new D20Die({ ...first, number: first.number, faces: first.faces });
    return this.terms[0];
  }

  get validD20Roll() {
    return Boolean(this.d20?.isValid);
  }
  get hasAdvantage() {
    return this.options.advantageMode === 1;
  }
  get hasDisadvantage() {
    return this.options.advantageMode === -1;
  }
  get isCritical() {
    return this.d20.isCriticalSuccess;
  }
  get isFumble() {
    return this.d20.isCriticalFailure;
  }

  /** Write the d20 afresh from the roll's options. */
  configureModifiers() {
    if (!this.validD20Roll) return;
    const { d20, options } = this;
    options.advantageMode ??= modeOf(options.advantage, options.disadvantage);
    const { advantageMode, criticalSuccess, criticalFailure, target, maximum } = options;
    const minimum = Math.max(options.minimum ?? 0, options.reliableTalent ? 10 : 0);
    d20.number = 1;
    d20.modifiers = [
      this.hasAdvantage && (options.elvenAccuracy ? "adv2" : "adv"),
      this.hasDisadvantage && "dis",
      options.halflingLucky && "r1=1",
      minimum > 0 && `min${minimum}`,
      Number.isFinite(maximum) && `max${maximum}`,
    ].filter(Boolean);
    Object.assign(d20.options, { advantageMode, criticalSuccess, criticalFailure, target });
    this.resetFormula();
    options.configured = true;
  }
}
