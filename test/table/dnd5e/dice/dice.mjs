const { Die } = foundry.dice.terms;

/** Knows "adv" and "dis": `1d20adv` grows to two dice as it is rolled, and keeps the better. */
export class BasicDie extends Die {
  static MODIFIERS = { ...Die.MODIFIERS, adv: "advantage", dis: "advantage" };

  async _evaluateAsync(options) {
    const modifier = this.modifiers.find(text => /^(adv|dis)/.test(text));
    if (modifier) this.number *= 1 + Number(modifier.slice(3) || 1);
    return super._evaluateAsync(options);
  }

  advantage(modifier) {
    const kept = this.number / (1 + Number(modifier.slice(3) || 1));
    const direction = modifier.startsWith("adv") ? -1 : 1;
    const bestFirst = this.results.toSorted((a, b) => direction * (a.result - b.result));
    for (const result of bestFirst.slice(kept)) Object.assign(result, { active: false, discarded: true });
  }
}

export class D20Die extends BasicDie {
  constructor(data = {}) {
    super({ faces: 20, ...data });
  }

  get isValid() {
    return this.faces === 20;
  }
  get isCriticalSuccess() {
    return this.isValid && this._evaluated ? this.total >= this.options.criticalSuccess : undefined;
  }
  get isCriticalFailure() {
    return this.isValid && this._evaluated ? this.total <= this.options.criticalFailure : undefined;
  }
}
