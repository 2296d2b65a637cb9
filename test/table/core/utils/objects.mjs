// Plain-object helpers. In a change, the key "-=name" deletes a property and "==name" replaces it whole.

export function isPlainObject(value) {
  if (value === null || typeof value !== "object") return false;
  const prototype = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

export function getType(value) {
  if (value === null) return "null";
  if (typeof value !== "object") return typeof value;
  if (isPlainObject(value)) return "Object";
  const known = { Array, Set, Map, Promise, Error, HTMLElement: globalThis.HTMLElement };
  return Object.keys(known).find(name => known[name] && value instanceof known[name]) ?? "Unknown";
}

export const isDeletionKey = key => typeof key === "string" && (key.startsWith("-=") || key.startsWith("=="));
export const duplicate = value => JSON.parse(JSON.stringify(value));

/** Copies arrays, dates and plain objects. Anything else, Sets included, is shared with the original. */
export function deepClone(value) {
  if (Array.isArray(value)) return value.map(deepClone);
  if (value instanceof Date) return new Date(value);
  if (!isPlainObject(value)) return value;
  const clone = {};
  for (const key of Object.keys(value)) clone[key] = deepClone(value[key]);
  return clone;
}

export function isEmpty(value) {
  switch (getType(value)) {
    case "undefined":
    case "null":
      return true;
    case "Array":
      return !value.length;
    case "Object":
      return !Object.keys(value).length;
    case "Set":
    case "Map":
      return !value.size;
    default:
      return false;
  }
}

const isContainer = value => value !== null && ["object", "function"].includes(typeof value);

/** A path goes through objects only, and so not through a class. */
export function getProperty(object, path) {
  if (!path || !isContainer(object)) return undefined;
  if (path in object) return object[path];
  return path.split(".").reduce((target, key) => (typeof target === "object" ? target?.[key] : undefined), object);
}

function locate(object, path) {
  const keys = path.split(".");
  const key = keys.pop();
  return [keys.length ? getProperty(object, keys.join(".")) : object, key];
}

export function hasProperty(object, path) {
  if (!path || !isContainer(object)) return false;
  const [target, key] = locate(object, path);
  return path in object || (isContainer(target) && key in target);
}

export function setProperty(object, path, value) {
  const keys = path.split(".");
  if (!path || keys.includes("__proto__")) return false;
  const last = keys.pop();
  const target = keys.reduce((parent, key) => (parent[key] ??= {}), object);
  if (last in target && target[last] === value) return false;
  target[last] = value;
  return true;
}

export function deleteProperty(object, path) {
  const [target, key] = locate(object, path);
  return isContainer(target) && key in target && delete target[key];
}

export function expandObject(value) {
  if (Array.isArray(value)) return value.map(expandObject);
  if (!isPlainObject(value)) return value;
  const expanded = {};
  for (const [path, inner] of Object.entries(value)) setProperty(expanded, path, expandObject(inner));
  return expanded;
}

export function flattenObject(object) {
  const flat = {};
  for (const [key, value] of Object.entries(object)) {
    if (!isPlainObject(value) || isEmpty(value)) flat[key] = value;
    else for (const [path, inner] of Object.entries(flattenObject(value))) flat[`${key}.${path}`] = inner;
  }
  return flat;
}

export const invertObject = object => Object.fromEntries(Object.entries(object).map(([key, value]) => [value, key]));

export function objectsEqual(a, b) {
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((v, i) => objectsEqual(v, b[i]));
  if (!isPlainObject(a) || !isPlainObject(b)) return a === b;
  return Object.keys({ ...a, ...b }).every(key => objectsEqual(a[key], b[key]));
}

/** The parts of `other` that differ from `original`. */
export function diffObject(original, other, { inner = false, deletionKeys = false } = {}) {
  const diff = {};
  for (const [key, value] of Object.entries(other)) {
    if (deletionKeys && isDeletionKey(key)) {
      if (key.startsWith("==") || key.slice(2) in original) diff[key] = value;
    } else if (isPlainObject(value) && isPlainObject(original[key])) {
      const nested = diffObject(original[key], value, { inner, deletionKeys });
      if (!isEmpty(nested)) diff[key] = nested;
    } else if ((!inner || key in original) && !objectsEqual(original[key], value)) diff[key] = value;
  }
  return diff;
}

export function mergeObject(original, other = {}, { inplace = true, ...options } = {}) {
  if (!isContainer(original) || !isContainer(other ?? {})) throw new Error("One of original or other are not Objects!");
  const hasPaths = object => Object.keys(object).some(key => key.includes("."));
  const target = inplace ? original : deepClone(original);
  if (hasPaths(target)) {
    const expanded = expandObject(target);
    for (const key of Object.keys(target)) delete target[key];
    Object.assign(target, expanded);
  }
  return mergeInto(target, other && hasPaths(other) ? expandObject({ ...other }) : (other ?? {}), options);
}

function mergeInto(target, other, options) {
  const { insertKeys = true, insertValues = true, overwrite = true, recursive = true, performDeletions } = options;
  const insert = value => (isPlainObject(value) ? mergeInto({}, value, { performDeletions }) : value);
  for (const [key, value] of Object.entries(other)) {
    if (key === "__proto__") continue;
    if (performDeletions && key.startsWith("-=")) delete target[key.slice(2)];
    else if (performDeletions && key.startsWith("==")) target[key.slice(2)] = insert(value);
    else if (!Object.hasOwn(target, key)) {
      if (insertKeys) target[key] = insert(value);
    } else if (recursive && isPlainObject(value) && ["Object", "Unknown"].includes(getType(target[key]))) {
      mergeInto(target[key], value, { ...options, insertKeys: insertValues });
    } else if (overwrite || target[key] === undefined) target[key] = performDeletions ? insert(value) : value;
  }
  return target;
}
