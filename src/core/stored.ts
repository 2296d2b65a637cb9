// Flags under "hearthrules". Each is stored as [format, data]: Foundry merges objects but replaces an array whole.
import * as v from "valibot";
import { asDoc, update, type AnyDocument } from "../system/documents.ts";
import { refuse } from "./faults.ts";
import { MODULE, notify } from "./text.ts";

export const FORMAT = 1;

export interface Stored<T> {
  /** Whether there is anything, readable or not. It costs next to nothing. */
  isOn(document: AnyDocument): boolean;
  /** A copy that is safe to edit. What does not parse is reported once and reads as nothing. */
  read(document: AnyDocument): T | undefined;
  isDamaged(document: AnyDocument): boolean;
  /** Null clears it. Refuses to write over what does not parse. */
  write(document: AnyDocument, value: T | null, options?: object): Promise<unknown>;
  /** The same, as changes to fold into another update. */
  changes(document: AnyDocument, value: T | null): Record<string, unknown>;
  /** For a new document's `flags`. */
  flags(value: T): { hearthrules: Record<string, unknown> };
  /** Add it to a document that is about to be created, at no write of its own. */
  prepare(document: AnyDocument, value: T): void;
  /** Whether an update's changes touch it. */
  isIn(changed: object): boolean;
}

const reported = new Set<string>();

/** Keys inside the data must hold no dot, as Foundry would nest them: use ids as keys, and uuids as values. */
export function stored<Schema extends v.GenericSchema>(key: string, schema: Schema): Stored<v.InferOutput<Schema>> {
  type T = v.InferOutput<Schema>;
  const Envelope = v.strictTuple([v.literal(FORMAT), schema]);
  const rawOf = (holder: object): unknown => asDoc(holder as AnyDocument).flags?.[MODULE]?.[key];
  const isOn = (document: AnyDocument): boolean => rawOf(document) != null;
  const wrap = (value: T | null): unknown => (value === null ? null : [FORMAT, JSON.parse(JSON.stringify(value))]);

  function complaint(document: AnyDocument): [string, { key: string; uuid: string }] {
    const raw = rawOf(document);
    const isNewer = Array.isArray(raw) && raw[0] > FORMAT;
    return [isNewer ? "core.newerData" : "core.badData", { key, uuid: asDoc(document).uuid }];
  }

  function read(document: AnyDocument): T | undefined {
    if (!isOn(document)) return undefined;
    const parsed = v.safeParse(Envelope, rawOf(document));
    if (parsed.success) return parsed.output[1];
    const [message, words] = complaint(document);
    // After a downgrade the whole world is newer, and one message says it all.
    const place = message === "core.newerData" ? message : `${words.uuid} ${key}`;
    if (game.user.isGM && !reported.has(place)) {
      reported.add(place);
      const tell = (): void => notify("warn", message, words);
      if (game.ready) tell();
      else Hooks.once("ready", tell);
    }
    return undefined;
  }

  const isDamaged = (document: AnyDocument): boolean => isOn(document) && read(document) === undefined;

  function changes(document: AnyDocument, value: T | null): Record<string, unknown> {
    if (isDamaged(document)) refuse(...complaint(document));
    return { [`flags.${MODULE}.${key}`]: wrap(value) };
  }

  return {
    isOn,
    read,
    isDamaged,
    changes,
    write: async (document, value, options) => update(document, changes(document, value), options),
    flags: value => ({ [MODULE]: { [key]: wrap(value) } }),
    prepare: (document, value) => asDoc(document).updateSource(changes(document, value)),
    isIn: changed => rawOf(changed) !== undefined,
  };
}
