/** Where die results come from: queued faces first, then a seeded generator. */
export class LoadedDice {
  #queue = [];
  #state = 1;

  /** Faces still waiting to be rolled. */
  get queued() {
    return [...this.#queue];
  }

  queue(...faces) {
    this.#queue.push(...faces);
  }
  clear() {
    this.#queue = [];
  }
  seed(seed) {
    this.#state = seed >>> 0;
  }

  /** A number in [0, 1), by the mulberry32 algorithm. */
  uniform() {
    let t = (this.#state = (this.#state + 0x6d2b79f5) >>> 0);
    t = Math.imul(t ^ (t >>> 15), t | 1);
    t ^= t + Math.imul(t ^ (t >>> 7), t | 61);
    return ((t ^ (t >>> 14)) >>> 0) / 2 ** 32;
  }

  /** The next queued face, or undefined if there is none. */
  take(faces) {
    const face = this.#queue.shift();
    if (face > faces) throw new Error(`The queued face ${face} cannot come up on a d${faces}`);
    return face;
  }
}

export const loadedDice = new LoadedDice();
