// From a card's reference to the document that it means in this world.
import { refuse } from "../../../core/faults.ts";
import { ownId } from "../../../rules/dungeon/castle.ts";
import { SRD_CREATURES, SRD_ITEMS, type SrdIds } from "../../../rules/dungeon/srd.ts";
import { isCreature } from "../../../system/actors.ts";
import { documentAt, type Doc } from "../../../system/documents.ts";
import { fromSrd, srdPackOf } from "../../../system/srd.ts";
import { inWorld } from "../../../system/treasure.ts";

export type Kind = "Actor" | "Item" | "RollTable";

export const SRD: Record<Kind, Record<string, SrdIds>> = { Actor: SRD_CREATURES, Item: SRD_ITEMS, RollTable: {} };

/** Any kind of document, or nothing: a GM can type whatever they like. */
export async function fromAnywhere(uuid: string): Promise<Doc | undefined> {
  if (!uuid.startsWith("Compendium.")) return documentAt(uuid);
  return ((await fromUuid(uuid).catch(() => null)) as Doc | null) ?? undefined;
}

/** Refuses, with the cause, if it is not there. */
export async function find<T>(kind: Kind, reference: string): Promise<T> {
  const [origin, key = ""] = reference.split(":");
  if (origin === "own") return documentAt<T>(`${kind}.${ownId(key)}`) ?? refuse("cards.missing.own", { key });
  if (origin === "srd") {
    const ids = Object.hasOwn(SRD[kind], key) && SRD[kind][key];
    if (!ids || kind === "RollTable") refuse("cards.missing.unknown", { key });
    return (await fromSrd<T>(kind, ids)) ?? refuse("cards.missing.srd", { key, pack: srdPackOf(kind) });
  }
  const found = (await fromAnywhere(reference)) ?? refuse("cards.missing.uuid", { uuid: reference });
  return found.documentName === kind ? (found as T) : refuse(`cards.missing.not${kind}`, { uuid: reference });
}

/** It may be in a compendium. */
export async function findCreature(reference: string): Promise<Actor> {
  const actor = await find<Actor>("Actor", reference);
  return isCreature(actor) ? actor : refuse("cards.missing.notActor", { uuid: reference });
}

export const worldCreature = async (reference: string): Promise<Actor> => inWorld(await findCreature(reference));
