// Turns a pack's definition into the database that Foundry reads.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import manifest from "../../module.json" with { type: "json" };
import type { Pack, Source } from "./define.ts";

const COLLECTIONS: Record<Pack["type"], string> = {
  Actor: "actors",
  Adventure: "adventures",
  Cards: "cards",
  Item: "items",
  JournalEntry: "journal",
  Macro: "macros",
  RollTable: "tables",
};
const CHILDREN: Record<string, string[]> = {
  actors: ["items", "effects"],
  adventures: ["actors", "cards", "folders", "items", "journal", "macros", "tables"],
  cards: ["cards"],
  items: ["effects"],
  journal: ["pages"],
  tables: ["results"],
};

// Foundry refuses a document from a newer core and migrates one from an older core.
const STATS = {
  coreVersion: manifest.compatibility.minimum,
  systemId: "dnd5e",
  systemVersion: manifest.relationships.systems[0]?.compatibility.minimum,
};

/** Stamp a document and its children. What an adventure holds is stored inside it, and so has no key. */
function prepare(source: Source, collections: string[], parentIds: string[]): Source {
  if (!/^[a-zA-Z0-9]{16}$/.test(source._id)) throw new Error(`${source.name} has the bad id "${source._id}"`);
  const ids = [...parentIds, source._id];
  const prepared: Source = { ...source, _stats: { ...STATS, ...(source._stats as object) } };
  if (collections[0] !== "adventures" || !parentIds.length)
    prepared._key = `!${collections.join(".")}!${ids.join(".")}`;
  for (const name of CHILDREN[collections.at(-1) ?? ""] ?? []) {
    const children = source[name] as Source[] | undefined;
    if (children) prepared[name] = children.map(child => prepare(child, [...collections, name], ids));
  }
  return prepared;
}

export async function compile(pack: Pack, destination: string): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "hearthrules-pack-"));
  for (const [i, source] of pack.documents.entries()) {
    writeFileSync(join(folder, `${i}.json`), JSON.stringify(prepare(source, [COLLECTIONS[pack.type]], [])));
  }
  await compilePack(folder, destination);
  rmSync(folder, { recursive: true });
}

export function manifestEntry({ name, label, type, gmOnly }: Pack): object {
  const ownership = { PLAYER: gmOnly ? "NONE" : "OBSERVER", ASSISTANT: "OWNER" };
  return { name, label, type, path: `packs/${name}`, system: "dnd5e", ownership };
}
