// dnd5e's side of the dungeon's loot and creatures.
import { valueAt } from "./documents.ts";
import { rarityData } from "./versions.ts";

/** Source data of a plain weapon or armour, made +1, +2 or +3. */
export function withBonus(source: object, name: string, bonus: number): object {
  const isWeapon = valueAt(source, "type") === "weapon";
  return foundry.utils.mergeObject(source, {
    name,
    [isWeapon ? "system.magicalBonus" : "system.armor.magicalBonus"]: String(bonus),
    "system.properties": [...new Set([...(valueAt<string[]>(source, "system.properties") ?? []), "mgc"])],
    ...rarityData(["uncommon", "rare", "veryRare"][bonus - 1] ?? ""),
    "system.price": { value: 40 * 10 ** bonus, denomination: "gp" },
  });
}

export function valuablesSource(name: string, img: string, gp: number): object {
  return { name, type: "loot", img, system: { type: { value: "treasure" }, price: { value: gp, denomination: "gp" } } };
}

/** An actor of the world that tokens can stand for. One from a compendium is imported once. */
export function inWorld(actor: Actor): Promise<Actor> {
  const finder = Actor.implementation as unknown as { fetchExisting(uuid: string): Promise<Actor> };
  return actor.pack ? finder.fetchExisting(actor.uuid ?? "") : Promise.resolve(actor);
}
