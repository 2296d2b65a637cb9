// What Foundry 14 warns of is an error here, if a module is the caller. The table and the tests may go on using it.

const GUARD = /\/core\/v14\//;
const MODULE = /\/(dist|modules|sample-module)\//;

export function oldForm(name, successor) {
  const frames = new Error().stack.split("\n").slice(1);
  const caller = frames.find(frame => !GUARD.test(frame) && /:\d+:\d+/.test(frame)) ?? "";
  if (MODULE.test(caller)) console.error(`${name} is deprecated in Foundry 14: use ${successor} (${caller.trim()})`);
}

export function oldProperty(owner, key, successor, read) {
  const get = function () {
    oldForm(key, successor);
    return read.call(this);
  };
  Object.defineProperty(owner, key, { get, configurable: true, enumerable: false });
}

/** Replace a method with one that is given the original first. */
export function around(owner, key, replacement) {
  const original = owner[key];
  owner[key] = function (...args) {
    return replacement.call(this, original.bind(this), ...args);
  };
}
