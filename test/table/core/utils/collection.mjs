/** A Map that iterates over its values and has array-like helpers. */
export class Collection extends Map {
  [Symbol.iterator]() {
    return this.values();
  }

  get contents() {
    return Array.from(this.values());
  }

  get(key, { strict = false } = {}) {
    if (strict && !this.has(key)) throw new Error(`The key ${key} does not exist in the ${this.constructor.name}`);
    return super.get(key);
  }

  getName(name, { strict = false } = {}) {
    const entry = this.find(candidate => candidate.name === name);
    if (strict && !entry) throw new Error(`An entry with name ${name} does not exist in the collection`);
    return entry;
  }

  filter(test) {
    return this.contents.filter(test);
  }
  find(test) {
    return this.contents.find(test);
  }
  forEach(fn) {
    this.contents.forEach(fn);
  }
  map(transform) {
    return this.contents.map(transform);
  }
  reduce(reducer, initial) {
    return this.contents.reduce(reducer, initial);
  }
  some(test) {
    return this.contents.some(test);
  }
  toJSON() {
    return this.map(entry => entry.toJSON?.() ?? entry);
  }
}
