import { LoadedDice } from "../table/core/dice/loaded-dice.mjs";

/** Seeded choices. */
export class Chance extends LoadedDice {
  constructor(seed) {
    super();
    this.seed(seed);
  }

  nextSeed = () => Math.floor(this.uniform() * 2 ** 32);
  onceIn = times => this.uniform() * times < 1;
  between = (least, most) => least + Math.floor(this.uniform() * (most - least + 1));
  oneOf = list => list[this.between(0, list.length - 1)];

  weighted(list, weightOf) {
    const weights = list.map(weightOf);
    let left = this.uniform() * weights.reduce((sum, weight) => sum + weight, 0);
    return list.find((_, i) => (left -= weights[i]) < 0);
  }

  /** A key of an object of weights. */
  key = weights => this.weighted(Object.keys(weights), key => weights[key]);
}
