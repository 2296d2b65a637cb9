// dnd5e's items as things to make, and an actor's means of making them.
import { COINS, copperIn, GP, type Coin } from "../rules/downtime/coins.ts";
import type { Thing } from "../rules/downtime/recipes.ts";
import { ARTISAN_TOOLS } from "../rules/downtime/tools.ts";
import { isOfType } from "./activities.ts";
import { idOf, valueAt } from "./documents.ts";
import { copyOf, quantityOf } from "./stacks.ts";
import { rarityOf } from "./versions.ts";

/** An item's source data. */
export interface ItemData {
  _id?: string;
  name: string;
  img?: string;
  type: string;
  flags?: Record<string, unknown>;
  system: Record<string, unknown>;
}

function priceOf(item: object): number {
  const coin = valueAt<Coin>(item, "system.price.denomination") ?? "gp";
  const copper = COINS.includes(coin)
    ? copperIn(coin)
    : GP / (valueAt<number>(CONFIG, `DND5E.currencies.${coin}.conversion`) ?? 1);
  return (valueAt<number>(item, "system.price.value") ?? 0) * copper;
}

/** `item` is a document or an entry of a compendium's index. */
export function thingOf(item: object): Thing {
  const text = (path: string): string => valueAt<string>(item, path) ?? "";
  // A compendium lists arrows by the bundle. The 2024 packs price the bundle, and the 2014 packs each piece.
  const pieces = (text("uuid").startsWith("Compendium.") && valueAt<number>(item, "system.quantity")) || 1;
  return {
    type: text("type"),
    category: text("system.type.value"),
    identifier: text("identifier") || text("system.identifier"),
    base: text("system.type.baseItem"),
    price: priceOf(item) * (text("system.source.rules") === "2024" ? 1 : pieces),
    pieces,
    rarity: rarityOf(item),
    isMagical: [...(valueAt<Iterable<string>>(item, "system.properties") ?? [])].includes("mgc"),
    isUsedUp: valueAt(item, "system.uses.autoDestroy") === true,
    level: valueAt<number>(item, "system.level") ?? 0,
  };
}

export function knowsTool(actor: Actor, tool: string): boolean {
  const keys = ARTISAN_TOOLS.includes(tool) ? [tool, "art"] : [tool];
  return keys.some(key => (valueAt<number>(actor, `system.tools.${key}.value`) ?? 0) >= 1);
}

export function carriesTool(actor: Actor, tool: string): boolean {
  return actor.items.some(
    item => isOfType(item, "tool") && valueAt(item, "system.type.baseItem") === tool && quantityOf(item) > 0,
  );
}

/** What belongs to one particular item, and not to a new one like it. */
const AS_NEW = { equipped: false, attuned: false, identified: true, container: null, "uses.spent": 0 };

export function asNew(data: ItemData): ItemData {
  for (const [path, value] of Object.entries(AS_NEW)) {
    if (valueAt(data.system, path) !== undefined) foundry.utils.setProperty(data.system, path, value);
  }
  if (data.system.currency) data.system.currency = {};
  delete data.flags?.hearthrules;
  return data;
}

async function contentsOf(item: Item): Promise<ItemData[]> {
  const found: ItemData[] = [];
  for (const inner of (await valueAt<Promise<Iterable<Item>>>(item, "system.contents")) ?? []) {
    found.push({ ...(copyOf(inner) as ItemData), _id: idOf(inner) }, ...(await contentsOf(inner)));
  }
  return found;
}

/** A new item like this one. A compendium's pack of gear is followed by what it holds; somebody's bag comes empty. */
export async function freshCopy(item: Item): Promise<ItemData[]> {
  return [{ ...asNew(copyOf(item) as ItemData), _id: idOf(item) }, ...(item.pack ? await contentsOf(item) : [])];
}

/** A container and its contents under new ids. */
export function repacked(items: ItemData[]): ItemData[] {
  const ids = new Map<unknown, string>(items.map(({ _id }) => [_id, foundry.utils.randomID()]));
  return items.map(item => ({
    ...item,
    _id: ids.get(item._id),
    system: { ...item.system, container: ids.get(item.system.container) ?? null },
  }));
}
