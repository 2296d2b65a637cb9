// What a file in packs/ is written with.
import { createHash } from "node:crypto";

export type Source = { _id: string; name?: string } & Record<string, unknown>;

export interface Pack {
  /** Part of every uuid in the pack, so it never changes. */
  name: string;
  label: string;
  type: "Actor" | "Adventure" | "Cards" | "Item" | "JournalEntry" | "Macro" | "RollTable";
  /** Kept out of players' compendium lists. */
  gmOnly?: boolean;
  documents: Source[];
  /** Files that the documents point at, by their path under dist/. */
  assets?: Record<string, string>;
}

/** A document id that is the same in every build. The key is never a display name. */
export const idOf = (key: string): string => createHash("sha1").update(key).digest("hex").slice(0, 16);

export interface TableRow {
  range: readonly [number, number];
  name: string;
  description?: string;
  img?: string;
  documentUuid?: string;
  flags?: object;
}

export function rollTable(key: string, table: { name: string; formula: string } & object, rows: TableRow[]): Source {
  const results = rows.map(row => ({
    _id: idOf(`${key}.${row.range[0]}`),
    type: row.documentUuid ? "document" : "text",
    weight: row.range[1] - row.range[0] + 1,
    drawn: false,
    ...row,
  }));
  return { _id: idOf(key), replacement: true, displayRoll: true, ...table, results };
}

export function macro(key: string, name: string, img: string, command: string): Source {
  // A macro needs an author's id, though no such user has to exist.
  return { _id: idOf(`macro.${key}`), author: idOf("author"), name, img, type: "script", scope: "global", command };
}

/** A macro's script that makes a call such as "rest.open()", and shows a refusal to its user. */
export const apiCall = (call: string): string =>
  `await game.modules.get("hearthrules").api.${call}.catch(error => {
  if (!error.key) throw error;
  ui.notifications.warn(error.message);
});`;
