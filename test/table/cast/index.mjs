// Builders of dnd5e source data, valid on the real system and on the double. They are pure, so a test makes its cast
// in Node and hands it to a client. Each takes `system`, which is deep merged, and passes other keys through.
export { character, group, npc } from "./actors.mjs";
export { activity, damagePart } from "./activities.mjs";
export { armor, characterClass, consumable, feature, gear, loot, potion, spell, tool, weapon } from "./items.mjs";
export { idFor } from "./source.mjs";
