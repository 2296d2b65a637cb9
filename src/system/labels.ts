// dnd5e's names for its keys, in the user's language.
import { valueAt } from "./documents.ts";

export const damageLabel = (type: string): string =>
  valueAt(CONFIG, `DND5E.damageTypes.${type}.label`) ?? valueAt(CONFIG, `DND5E.healingTypes.${type}.label`) ?? type;

export const rarityLabel = (rarity: string): string => valueAt(CONFIG, `DND5E.itemRarity.${rarity}`) ?? rarity;

export const levelLabel = (level: number): string => valueAt(CONFIG, `DND5E.spellLevels.${level}`) ?? String(level);

export const propertyLabel = (key: string): string => valueAt(CONFIG, `DND5E.itemProperties.${key}.label`) ?? key;
