import { loadedDice } from "./loaded-dice.mjs";
import { keepOrDrop, RollTerm, sumResults } from "./terms.mjs";

const COMPARISONS = {
  "=": (a, b) => a === b,
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
};
const MOST_RESULTS = 1000;

/** Some number of dice. The number and the faces may each be a Roll, as in (1d4)d6. */
export class DiceTerm extends RollTerm {
  static SERIALIZE_ATTRIBUTES = ["number", "faces", "modifiers", "results"];
  static MODIFIERS = {};

  constructor({ number = 1, faces = 6, modifiers = [], results = [], options } = {}) {
    super({ options });
    Object.assign(this, { _number: number, _faces: faces, modifiers, results, _evaluated: results.length > 0 });
  }

  get number() {
    return typeof this._number === "object" ? this._number.total : this._number;
  }
  set number(number) {
    this._number = number;
  }
  get faces() {
    return typeof this._faces === "object" ? this._faces.total : this._faces;
  }
  set faces(faces) {
    this._faces = faces;
  }
  get denomination() {
    return `d${this.faces}`;
  }
  get isDeterministic() {
    return false;
  }
  get values() {
    return this.results.filter(result => result.active).map(({ result }) => result);
  }
  get total() {
    return this._evaluated ? sumResults(this.results) * (this.number < 0 ? -1 : 1) : undefined;
  }
  get dice() {
    return this._innerRolls.flatMap(roll => roll.dice);
  }
  get _innerRolls() {
    return [this._number, this._faces].filter(part => typeof part === "object");
  }

  get expression() {
    const show = part => (typeof part === "object" ? (part.total ?? `(${part.formula})`) : part);
    return `${show(this._number)}d${show(this._faces)}${this.modifiers.join("")}`;
  }

  alter(multiply = 1, add = 0) {
    if (this._evaluated) throw new Error("You may not alter a DiceTerm after it has already been evaluated");
    if (this.number === undefined) this._number = Roll.create(`(${this._number.formula}) * ${multiply} + ${add}`);
    else this._number = Math.round(this.number * multiply) + add;
    return this;
  }

  /** Only reached when minimizing or maximizing. */
  _evaluateSync(options) {
    for (const roll of this._innerRolls) if (!roll._evaluated) roll.evaluateSync(options);
    const result = options.maximize ? this.faces : Math.min(1, this.faces);
    this.results = Array.from({ length: Math.abs(this.number) }, () => ({ result, active: true }));
    return this;
  }

  async _evaluateAsync(options) {
    for (const roll of this._innerRolls) if (!roll._evaluated) await roll.evaluate(options);
    while (this.results.length < Math.abs(this.number)) await this.roll(options);
    await this._evaluateModifiers();
    return this;
  }

  async roll() {
    if (this.results.length >= MOST_RESULTS) throw new Error(`${this.expression} rolls too many dice`);
    const result = { result: this.randomFace(), active: true };
    this.results.push(result);
    return result;
  }

  randomFace() {
    return loadedDice.take(this.faces) ?? Math.ceil((1 - CONFIG.Dice.randomUniform()) * this.faces);
  }

  async _evaluateModifiers() {
    for (const modifier of this.modifiers) {
      const handler = this.constructor.MODIFIERS[modifier.match(/^[a-z]+/i)?.[0].toLowerCase()];
      await (typeof handler === "string" ? this[handler] : handler)?.call(this, modifier);
    }
  }

  getResultCSS({ result, success, failure, rerolled, exploded, discarded }) {
    const marks = { success, failure, rerolled, exploded, discarded, min: result === 1, max: result === this.faces };
    return ["die", this.denomination, ...Object.keys(marks).filter(mark => marks[mark])];
  }

  getTooltipData() {
    const { expression: formula, total, faces, flavor } = this;
    const rolls = this.results.map(r => ({ result: String(r.result), classes: this.getResultCSS(r).join(" ") }));
    return { formula, total, faces, flavor, rolls };
  }

  toJSON() {
    const [number, faces] = [this._number, this._faces].map(part => part.toJSON?.() ?? part);
    return { ...super.toJSON(), number, faces };
  }
}

export class Die extends DiceTerm {
  static DENOMINATION = "d";

  static MODIFIERS = {
    r: "reroll",
    rr: "reroll",
    x: "explode",
    xo: "explode",
    k: "keep",
    kh: "keep",
    kl: "keep",
    d: "keep",
    dh: "keep",
    dl: "keep",
    min: "minimum",
    max: "maximum",
    cs: "countSuccess",
  };

  /** Read "r1=1", "x>=5" or "r2" as a limit on uses and a test of a result. */
  #condition(modifier, defaultTarget) {
    const [, first, comparison, second] = modifier.match(/^[a-z]+(\d+)?([<>=]+)?(\d+)?/i);
    const target = Number(second ?? first ?? defaultTarget);
    const limit = first && second ? Number(first) : Infinity;
    return { limit, matches: ({ active, result }) => active && COMPARISONS[comparison ?? "="](result, target) };
  }

  /** Roll one more die for each result that matches, marking that result. */
  async #rollAgain(modifier, { defaultTarget, recursive, mark }) {
    let { limit, matches } = this.#condition(modifier, defaultTarget);
    for (const result of recursive ? this.results : [...this.results]) {
      if (!matches(result) || limit-- <= 0) continue;
      Object.assign(result, mark);
      await this.roll();
    }
  }

  reroll(modifier) {
    const mark = { active: false, rerolled: true };
    return this.#rollAgain(modifier, { defaultTarget: 1, recursive: /^rr/i.test(modifier), mark });
  }

  explode(modifier) {
    const mark = { exploded: true };
    return this.#rollAgain(modifier, { defaultTarget: this.faces, recursive: !/^xo/i.test(modifier), mark });
  }

  keep(modifier) {
    keepOrDrop(this.results, modifier);
  }

  minimum(modifier) {
    const count = Number(modifier.slice(3));
    for (const r of this.results) if ((r.count ?? r.result) < count) Object.assign(r, { count, rerolled: true });
  }

  maximum(modifier) {
    const count = Number(modifier.slice(3));
    for (const r of this.results) if ((r.count ?? r.result) > count) Object.assign(r, { count, rerolled: true });
  }

  countSuccess(modifier) {
    const { matches } = this.#condition(modifier, this.faces);
    for (const r of this.results) Object.assign(r, { success: matches(r), count: Number(matches(r)) });
  }
}
