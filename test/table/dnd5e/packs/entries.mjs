import { npc, weapon } from "../../cast/index.mjs";
import { source } from "../../cast/source.mjs";
import { abilities as ABILITIES } from "../config/creatures.mjs";

/** Mark a pack's entries with their rules. As in dnd5e's packs, nothing is equipped or prepared. */
export const edition = (rules, entries) =>
  entries.map(entry => source(entry, { system: { source: { rules }, equipped: undefined, prepared: undefined } }));

/** `scores` are in the usual order, and `attack` is `[name, dice, damage type]`. */
export function monster(_id, name, size, creatureType, cr, ac, hp, scores, attack) {
  const abilities = Object.fromEntries(Object.keys(ABILITIES).map((key, i) => [key, scores[i]]));
  const items = attack ? [weapon({ name: attack[0], die: attack[1], damageType: attack[2], properties: ["fin"] })] : [];
  return npc({ _id, name, size, creatureType, cr, ac, hp, abilities, items });
}
