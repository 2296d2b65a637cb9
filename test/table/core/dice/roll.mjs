import { renderTemplate } from "../applications/templates.mjs";
import { deepClone, getProperty } from "../utils/objects.mjs";
import { DiceTerm } from "./die.mjs";
import { parseFormula } from "./parser.mjs";
import { NumericTerm, OperatorTerm, RollTerm } from "./terms.mjs";

export class Roll {
  static CHAT_TEMPLATE = "templates/dice/roll.hbs";
  static TOOLTIP_TEMPLATE = "templates/dice/tooltip.hbs";

  constructor(formula = "", data = {}, options = {}) {
    if (typeof formula !== "string") throw new Error("A roll formula must be a string");
    Object.assign(this, { data, options, _evaluated: false, _total: undefined });
    this.terms = this.constructor.parse(formula, data);
    this._formula = this.formula;
  }

  static get defaultImplementation() {
    return CONFIG.Dice.rolls[0];
  }
  static create(formula, data, options) {
    return new this.defaultImplementation(formula, data, options);
  }
  static getFormula(terms) {
    return terms.map(term => term.formula).join("");
  }
  static parse(formula, data) {
    return parseFormula(this.replaceFormulaData(formula, data, { missing: "0" }));
  }

  static replaceFormulaData(formula, data, { missing } = {}) {
    return formula.replace(/@\{([\w.-]+)}|@([\w.-]+)/g, (match, braced, path) => {
      const value = getProperty(data, braced ?? path);
      return value === undefined || value === null ? (missing ?? match) : String(value).trim();
    });
  }

  /** Work out arithmetic, with the functions of Math in scope. */
  static safeEval(expression) {
    const result = new Function("scope", `with (scope) return (${expression});`)(Math);
    if (!Number.isNumeric(result)) throw new Error(`"${expression}" did not give a number`);
    return result;
  }

  static validate(formula) {
    try {
      new this(formula.replace(/@[\w.-]+/g, "1")).evaluateSync({ strict: false });
      return true;
    } catch {
      return false;
    }
  }

  /** Drop operators that join nothing. */
  static simplifyTerms(terms) {
    const isOperator = term => term instanceof OperatorTerm;
    const simplified = [...terms];
    if (isOperator(simplified[0]) && simplified[0].operator !== "-") simplified.shift();
    while (isOperator(simplified.at(-1))) simplified.pop();
    return simplified;
  }

  static fromTerms(terms, options = {}) {
    const roll = Object.assign(new this("", {}, options), { terms });
    roll.resetFormula();
    return terms.every(term => term._evaluated) ? roll._finish() : roll;
  }

  static fromData(data) {
    const Class = CONFIG.Dice.rolls.find(cls => cls.name === data.class) ?? Roll;
    const roll = new Class(data.formula, data.data, deepClone(data.options));
    roll.terms = data.terms.map(term => (term instanceof RollTerm ? term : RollTerm.fromData(term)));
    return Object.assign(roll, { _evaluated: data.evaluated ?? true, _total: data.total });
  }

  static fromJSON(json) {
    return this.fromData(JSON.parse(json));
  }

  get formula() {
    return this.constructor.getFormula(this.terms);
  }
  get total() {
    return this._total;
  }
  get result() {
    return this.terms.map(term => term.total).join("");
  }
  get isDeterministic() {
    return this.terms.every(term => term.isDeterministic);
  }
  get dice() {
    return this.terms.flatMap(term => [...(term.dice ?? []), ...(term instanceof DiceTerm ? [term] : [])]);
  }

  resetFormula() {
    return (this._formula = this.formula);
  }
  clone() {
    return new this.constructor(this._formula, this.data, this.options);
  }
  roll(options) {
    return this.evaluate(options);
  }
  reroll(options) {
    return this.clone().evaluate(options);
  }

  alter(multiply, add, { multiplyNumeric = false } = {}) {
    for (const term of this.terms) {
      if (term instanceof DiceTerm) term.alter(multiply, add);
      else if (term instanceof NumericTerm && multiplyNumeric) term.number *= multiply;
    }
    this.resetFormula();
    return this;
  }

  async evaluate(options = {}) {
    for (const term of this._begin()) await term.evaluate(options);
    return this._finish();
  }

  /** Dice cannot be rolled synchronously: they are an error, or with `strict: false` count as nothing. */
  evaluateSync({ strict = true, ...options } = {}) {
    for (const term of this._begin()) {
      if (term.isDeterministic || options.minimize || options.maximize) term.evaluate(options);
      else if (strict) throw new Error("This Roll contains terms that cannot be synchronously evaluated");
    }
    return this._finish();
  }

  _begin() {
    if (this._evaluated)
      throw new Error(`The ${this.constructor.name} has already been evaluated and is now immutable`);
    return this.terms.filter(term => !term._evaluated);
  }

  _finish() {
    this._evaluated = true;
    this._total = this._evaluateTotal();
    return this;
  }

  _evaluateTotal() {
    return this.constructor.safeEval(this.terms.map(term => term.total ?? 0).join(" ") || "0");
  }

  getTooltip() {
    return renderTemplate(this.constructor.TOOLTIP_TEMPLATE, { parts: this.dice.map(die => die.getTooltipData()) });
  }

  async render({ flavor, template = this.constructor.CHAT_TEMPLATE, isPrivate = false } = {}) {
    if (!this._evaluated) await this.evaluate();
    if (isPrivate) return renderTemplate(template, { formula: "???", total: "?" });
    const total = Math.round(this.total * 100) / 100;
    return renderTemplate(template, { flavor, total, formula: this._formula, tooltip: await this.getTooltip() });
  }

  async toMessage(messageData = {}, { rollMode = game.settings.get("core", "rollMode"), create = true } = {}) {
    if (!this._evaluated) await this.evaluate();
    const data = { content: String(this.total), sound: CONFIG.sounds.dice, ...messageData, rolls: [this] };
    if (create) return ChatMessage.create(data, { rollMode });
    return ChatMessage.applyRollMode(new ChatMessage.implementation(data).toObject(), rollMode);
  }

  toAnchor({ label = "" } = {}) {
    const anchor = Object.assign(document.createElement("a"), { className: "inline-roll inline-result" });
    anchor.textContent = [label, this.total].filterJoin(": ");
    return anchor;
  }

  toJSON() {
    return {
      class: this.constructor.name,
      options: this.options,
      dice: [],
      formula: this._formula,
      terms: this.terms.map(term => term.toJSON()),
      total: this._total,
      evaluated: this._evaluated,
    };
  }
}
