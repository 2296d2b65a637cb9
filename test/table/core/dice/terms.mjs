// The pieces a formula is made of. Dice are in die.mjs.
import { deepClone } from "../utils/objects.mjs";

export class RollTerm {
  static FLAVOR_REGEXP_STRING = "(?:\\[([^\\]]+)\\])";
  static FLAVOR_REGEXP = new RegExp(RollTerm.FLAVOR_REGEXP_STRING, "g");
  static SERIALIZE_ATTRIBUTES = [];

  constructor({ options = {} } = {}) {
    this.options = options;
    this._evaluated = false;
  }

  get flavor() {
    return this.options.flavor || "";
  }
  get formula() {
    return this.flavor ? `${this.expression}[${this.flavor}]` : this.expression;
  }
  get isDeterministic() {
    return true;
  }

  /** Synchronous when no dice need rolling; otherwise returns a promise. */
  evaluate(options = {}) {
    if (this._evaluated)
      throw new Error(`The ${this.constructor.name} has already been evaluated and is now immutable`);
    this._evaluated = true;
    const isSync = this.isDeterministic || options.minimize || options.maximize;
    return isSync ? this._evaluateSync(options) : this._evaluateAsync(options);
  }

  _evaluateSync() {
    return this;
  }

  toJSON() {
    const data = { class: this.constructor.name, options: this.options, evaluated: this._evaluated };
    for (const key of this.constructor.SERIALIZE_ATTRIBUTES) data[key] = serialize(this[key]);
    return data;
  }

  static fromData(data) {
    const known = [...Object.values(CONFIG.Dice.termTypes), ...Object.values(CONFIG.Dice.terms)];
    const Term = known.find(cls => cls.name === data.class) ?? CONFIG.Dice.terms.d;
    const revived = Object.fromEntries(Object.entries(deepClone(data)).map(([key, value]) => [key, revive(value)]));
    return Object.assign(new Term(revived), { _evaluated: data.evaluated ?? true });
  }
}

const serialize = value => (Array.isArray(value) ? value.map(serialize) : (value?.toJSON?.() ?? value));
const revive = value => (Array.isArray(value) ? value.map(revive) : value?.terms ? Roll.fromData(value) : value);

export class NumericTerm extends RollTerm {
  static SERIALIZE_ATTRIBUTES = ["number"];

  constructor({ number, options }) {
    super({ options });
    this.number = Number(number);
  }

  get expression() {
    return String(this.number);
  }
  get total() {
    return this.number;
  }
}

export class OperatorTerm extends RollTerm {
  static SERIALIZE_ATTRIBUTES = ["operator"];

  constructor({ operator, options }) {
    super({ options });
    this.operator = operator;
    this._evaluated = true;
  }

  get flavor() {
    return "";
  }
  get expression() {
    return ` ${this.operator} `;
  }
  get total() {
    return this.expression;
  }
}

/** Text that is none of the other terms. */
export class StringTerm extends RollTerm {
  static SERIALIZE_ATTRIBUTES = ["term"];

  constructor({ term, options }) {
    super({ options });
    this.term = term;
  }

  get expression() {
    return this.term;
  }
  get total() {
    return this.term;
  }

  _evaluateSync({ allowStrings = false }) {
    if (!allowStrings) throw new Error(`Unresolved StringTerm ${this.term} requested for evaluation`);
    return this;
  }
}

/** A term whose value comes from inner rolls, listed in `rolls`. */
class CompoundTerm extends RollTerm {
  get dice() {
    return this.rolls.flatMap(roll => roll.dice);
  }
  get isDeterministic() {
    return this.rolls.every(roll => roll.isDeterministic);
  }

  _evaluateSync(options) {
    for (const roll of this.rolls) if (!roll._evaluated) roll.evaluateSync(options);
    return this._finish();
  }

  async _evaluateAsync(options) {
    for (const roll of this.rolls) if (!roll._evaluated) await roll.evaluate(options);
    return this._finish();
  }

  /** The term's flavor passes to inner dice that have none. */
  _finish() {
    if (this.flavor) for (const die of this.dice) die.options.flavor ||= this.flavor;
    return this;
  }
}

export class ParentheticalTerm extends CompoundTerm {
  static SERIALIZE_ATTRIBUTES = ["term", "roll"];

  constructor({ term, roll, options }) {
    super({ options });
    this.roll = roll ?? Roll.create(term);
    this.term = term ?? roll.formula;
  }

  get rolls() {
    return [this.roll];
  }
  get expression() {
    return `(${this.term})`;
  }
  get total() {
    return this.roll.total;
  }
}

export class FunctionTerm extends CompoundTerm {
  static SERIALIZE_ATTRIBUTES = ["fn", "terms", "rolls", "result"];

  constructor({ fn, terms = [], rolls, result, options }) {
    super({ options });
    Object.assign(this, { fn, terms, result, rolls: rolls ?? terms.map(term => Roll.create(term)) });
  }

  get expression() {
    return `${this.fn}(${this.terms.join(", ")})`;
  }
  get total() {
    return this.result;
  }

  _finish() {
    const fn = CONFIG.Dice.functions[this.fn] ?? Math[this.fn];
    if (!fn) throw new Error(`The function "${this.fn}" is not registered in CONFIG.Dice.functions`);
    this.result = fn(...this.rolls.map(roll => roll.total));
    return super._finish();
  }
}

/** {a, b}kh: several rolls, of which some are kept. */
export class PoolTerm extends CompoundTerm {
  static SERIALIZE_ATTRIBUTES = ["terms", "modifiers", "rolls", "results"];

  constructor({ terms = [], modifiers = [], rolls, results = [], options }) {
    super({ options });
    Object.assign(this, { terms, modifiers, results, rolls: rolls ?? terms.map(term => Roll.create(term)) });
  }

  get expression() {
    return `{${this.terms.join(",")}}${this.modifiers.join("")}`;
  }
  get total() {
    return this._evaluated ? sumResults(this.results) : undefined;
  }

  _finish() {
    this.results = this.rolls.map(roll => ({ result: roll.total, active: true }));
    for (const modifier of this.modifiers) keepOrDrop(this.results, modifier);
    return super._finish();
  }
}

export const sumResults = results => results.reduce((sum, r) => (r.active ? sum + (r.count ?? r.result) : sum), 0);

/** Apply k, kh, kl, d, dl or dh, each with an optional count. */
export function keepOrDrop(results, modifier) {
  const [, action, end, digits] = modifier.toLowerCase().match(/^([kd])([hl])?(\d+)?$/) ?? [];
  if (!action) throw new Error(`The modifier "${modifier}" is not supported here`);
  const active = results.filter(result => result.active);
  const count = Number(digits ?? 1);
  const dropLowest = action === "k" ? end !== "l" : end !== "h";
  active.sort((a, b) => (dropLowest ? a.result - b.result : b.result - a.result));
  const dropped = active.slice(0, action === "k" ? Math.max(active.length - count, 0) : count);
  for (const result of dropped) Object.assign(result, { active: false, discarded: true });
}
