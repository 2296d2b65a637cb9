import { mapValues } from "../utils.mjs";

/** "veryRare" becomes "Very Rare". */
export const labelFor = key => key[0].toUpperCase() + key.slice(1).replace(/[A-Z]/g, " $&");

/** A table whose labels are its keys, spelled out. `extras` adds to single entries. */
export const labelled = (keys, extras = {}) =>
  Object.fromEntries(keys.split(" ").map(key => [key, { label: labelFor(key), ...extras[key] }]));

/** A table from rows of values, which `columns` names. */
export const tabled = (columns, rows) =>
  mapValues(rows, row => Object.fromEntries(row.map((value, i) => [columns[i], value])));
