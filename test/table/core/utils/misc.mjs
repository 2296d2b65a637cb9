import { SORT_INTEGER_DENSITY } from "../const.mjs";

const ID_CHARACTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

export function randomID(length = 16) {
  return Array.from({ length }, () => ID_CHARACTERS[Math.floor(Math.random() * ID_CHARACTERS.length)]).join("");
}

export const isValidId = id => /^[a-zA-Z0-9]{16}$/.test(id);
export const isSubclass = (cls, parent) => cls === parent || parent.isPrototypeOf(cls);
export const getRoute = path => `/${path.replace(/^\/+/, "")}`;
export const fetchJsonWithTimeout = async url => (await fetch(url)).json();
export const escapeHTML = text => String(text).replace(/[&<>"']/g, character => `&#${character.charCodeAt(0)};`);

export function parseHTML(html) {
  const container = document.createElement("div");
  container.innerHTML = html;
  return container.children.length > 1 ? container.children : container.firstElementChild;
}

/** The class in an object's inheritance chain that declares a property. */
export function getDefiningClass(object, property) {
  const isClass = typeof object === "function";
  let owner = isClass ? object : Object.getPrototypeOf(object);
  while (owner && !Object.hasOwn(owner, property)) owner = Object.getPrototypeOf(owner);
  return isClass ? owner : owner?.constructor;
}

export function isNewerVersion(version, than) {
  const [left, right] = [version, than].map(text => String(text).split("."));
  for (const [i, part] of left.entries()) {
    if (right[i] === undefined) return true;
    const order = part.localeCompare(right[i], "en", { numeric: true });
    if (order) return order > 0;
  }
  return false;
}

export function debounce(fn, delay) {
  let timer;
  return function (...args) {
    clearTimeout(timer);
    timer = setTimeout(() => fn.apply(this, args), delay);
  };
}

const warned = new Set();

export function logCompatibilityWarning(message, { once = false } = {}) {
  if ((once && warned.has(message)) || CONFIG.compatibility.excludePatterns.some(p => p.test(message))) return;
  warned.add(message);
  console.warn(message);
}

/** The sort values that put `source` next to `target`. Always renumbers the siblings. */
export function performIntegerSort(source, { target = null, siblings = [], sortKey = "sort", sortBefore } = {}) {
  const order = siblings.toSorted((a, b) => a[sortKey] - b[sortKey]);
  sortBefore ??= source[sortKey] > (target?.[sortKey] ?? 0);
  order.splice(target ? order.indexOf(target) + Number(!sortBefore) : order.length, 0, source);
  return order.map((entry, i) => ({ target: entry, update: { [sortKey]: (i + 1) * SORT_INTEGER_DENSITY } }));
}

/** Runs async tasks one at a time, in the order they were added. */
export class Semaphore {
  #last = Promise.resolve();

  add(task, ...args) {
    const result = this.#last.then(() => task(...args));
    this.#last = result.catch(() => {});
    return result;
  }
}
