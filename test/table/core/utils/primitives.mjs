// Helpers that Foundry adds to the built-in types. Importing this file installs them.

function extend(target, methods) {
  for (const [name, value] of Object.entries(methods)) {
    Object.defineProperty(target, name, { value, writable: true, configurable: true });
  }
}

extend(Array, {
  fromRange: (length, min = 0) => Array.from({ length }, (_, i) => i + min),
});

extend(Array.prototype, {
  equals(other) {
    return Array.isArray(other) && JSON.stringify(this) === JSON.stringify(other);
  },
  filterJoin(separator) {
    return this.filter(Boolean).join(separator);
  },
  findSplice(find, replacement) {
    const index = this.findIndex(find);
    if (index === -1) return null;
    if (replacement === undefined) return this.splice(index, 1)[0];
    return (this[index] = replacement);
  },
  /** Returns [entries that fail the rule, entries that pass]. */
  partition(rule) {
    const sides = [[], []];
    this.forEach((entry, i) => sides[rule(entry, i) ? 1 : 0].push(entry));
    return sides;
  },
});

extend(Set.prototype, {
  equals(other) {
    return other instanceof Set && other.size === this.size && this.isSubset(other);
  },
  every(test) {
    return [...this].every(test);
  },
  filter(test) {
    return new Set([...this].filter(test));
  },
  find(test) {
    return [...this].find(test);
  },
  first() {
    return this.values().next().value;
  },
  intersects(other) {
    return this.some(value => other.has(value));
  },
  isSubset(other) {
    return this.every(value => other.has(value));
  },
  map(transform) {
    return new Set([...this].map(transform));
  },
  reduce(reducer, initial) {
    return [...this].reduce(reducer, initial);
  },
  some(test) {
    return [...this].some(test);
  },
  toObject() {
    return [...this];
  },
});

extend(Math, {
  clamp: (value, min, max) => Math.min(max, Math.max(value, min)),
  mix: (a, b, weight) => a * (1 - weight) + b * weight,
  toDegrees: radians => (radians * 180) / Math.PI,
  toRadians: degrees => (degrees * Math.PI) / 180,
});

extend(Number, {
  isNumeric: value => !Array.isArray(value) && value !== null && value !== "" && !Number.isNaN(Number(value)),
});

extend(Number.prototype, {
  almostEqual(other, epsilon = 1e-8) {
    return Math.abs(this - other) < epsilon;
  },
  between(a, b, inclusive = true) {
    const [min, max] = [Math.min(a, b), Math.max(a, b)];
    return inclusive ? this >= min && this <= max : this > min && this < max;
  },
  paddedString(digits) {
    return String(this).padStart(digits, "0");
  },
  signedString() {
    return this < 0 ? `−${-this}` : `+${this}`;
  },
  toNearest(interval = 1, method = "round") {
    return Number((Math[method](Number((this / interval).toFixed(8))) * interval).toFixed(8));
  },
});

extend(String.prototype, {
  capitalize() {
    return this.charAt(0).toUpperCase() + this.slice(1);
  },
  compare(other) {
    return this < other ? -1 : Number(this > other);
  },
  slugify({ replacement = "-", strict = false, lowercase = true } = {}) {
    let slug = this.stripDiacritics()
      .trim()
      .replace(/[\s-]+/g, replacement);
    if (strict) slug = slug.replace(new RegExp(`[^a-zA-Z0-9${replacement}]`, "g"), "");
    return lowercase ? slug.toLowerCase() : slug;
  },
  stripDiacritics() {
    return this.normalize("NFD").replace(/\p{Diacritic}/gu, "");
  },
  titleCase() {
    return this.toLowerCase()
      .split(" ")
      .map(word => word.capitalize())
      .join(" ");
  },
});

extend(RegExp, {
  escape: text => text.replace(/[-/\\^$*+?.()|[\]{}]/g, "\\$&"),
});
