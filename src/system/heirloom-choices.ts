// What the builder can offer for an item.
import { isOfType } from "./activities.ts";
import { valueAt } from "./documents.ts";

/** Armour and shields have a value to add it to, and other equipment has none. */
export const takesBonus = (item: Item): boolean =>
  isOfType(item, "weapon") || (isOfType(item, "equipment") && Boolean(valueAt(item, "system.armor.value")));

export const damageTypes = (): string[] => Object.keys(valueAt<object>(CONFIG, "DND5E.damageTypes") ?? {});
export const weaponProperties = (): string[] => [
  ...(valueAt<Set<string>>(CONFIG, "DND5E.validProperties.weapon") ?? []),
];
