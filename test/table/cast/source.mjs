import { createHash } from "node:crypto";
import { mergeObject } from "../core/utils/objects.mjs";

/** A document id that is always the same for the same words. */
export const idFor = words => createHash("sha1").update(words).digest("hex").slice(0, 16);

export const identifierFor = name => name.toLowerCase().replaceAll("'", "").replace(/\W+/g, "-");

/** Lay the caller's keys over the defaults. Passing through JSON drops what was left undefined. */
export const source = (defaults, overrides) => JSON.parse(JSON.stringify(mergeObject(defaults, overrides)));
