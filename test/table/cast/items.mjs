import { activity, damagePart } from "./activities.mjs";
import { identifierFor, source } from "./source.mjs";

const HIT_DICE = { barbarian: "d12", fighter: "d10", paladin: "d10", ranger: "d10", sorcerer: "d6", wizard: "d6" };
const CASTERS = {
  bard: ["full", "cha"],
  cleric: ["full", "wis"],
  druid: ["full", "wis"],
  paladin: ["half", "cha"],
  ranger: ["half", "wis"],
  sorcerer: ["full", "cha"],
  warlock: ["pact", "cha"],
  wizard: ["full", "int"],
};

function item(type, { name, identifier = identifierFor(name), ...rest }, system) {
  return source({ name, type, system: { identifier, ...system } }, rest);
}

/** `price` is in gold pieces. */
function physical(type, { price = 0, quantity = 1, rarity = "", ...rest }, system) {
  return item(type, rest, { price: { value: price, denomination: "gp" }, quantity, rarity, ...system });
}

export function characterClass({ identifier = "fighter", level = 1, ...rest } = {}) {
  const [progression = "none", ability = ""] = CASTERS[identifier] ?? [];
  return item(
    "class",
    { name: identifier[0].toUpperCase() + identifier.slice(1), identifier, ...rest },
    { levels: level, hd: { denomination: HIT_DICE[identifier] ?? "d8" }, spellcasting: { progression, ability } },
  );
}

/** Equipped, proficient and with an attack. `die` is 8, "d8" or "2d6". */
export function weapon({
  name = "Longsword",
  die = "1d8",
  damageType = "slashing",
  ranged = false,
  simple = false,
  baseItem = "",
  properties = [],
  magicalBonus,
  ...rest
} = {}) {
  const dice = String(die).replace(/^d?(\d+)$/, "1d$1");
  return physical(
    "weapon",
    { name, ...rest },
    {
      equipped: true,
      proficient: 1,
      type: { value: `${simple ? "simple" : "martial"}${ranged ? "R" : "M"}`, baseItem },
      range: ranged ? { value: 80, long: 320, units: "ft" } : { units: "ft" },
      properties: magicalBonus ? [...new Set([...properties, "mgc"])] : properties,
      magicalBonus: magicalBonus && String(magicalBonus),
      damage: { base: damagePart(dice, damageType) },
      activities: activity("attack", {
        attack: { type: { value: ranged ? "ranged" : "melee", classification: "weapon" } },
        damage: { includeBase: true, parts: [] },
      }),
    },
  );
}

function spellActivity({ heal, damage, damageType, save, attack, scaling, activation }) {
  if (heal) return activity("heal", { activation, healing: damagePart(heal, "healing", scaling) });
  const parts = damage ? [damagePart(damage, damageType, scaling)] : [];
  if (save) {
    const dc = { calculation: "spellcasting" };
    return activity("save", { activation, save: { ability: [save], dc }, damage: { onSave: "half", parts } });
  }
  if (attack) {
    const type = { value: attack === "melee" ? "melee" : "ranged", classification: "spell" };
    return activity("attack", { activation, attack: { type }, damage: { parts } });
  }
  return damage ? activity("damage", { activation, damage: { parts } }) : activity("utility", { activation });
}

/** Prepared. Give `heal` a formula; or `damage` a formula, with `save: "dex"` or `attack: true` (or "melee"). */
export function spell({
  name = "Spell",
  level = 1,
  heal,
  damage,
  damageType = "fire",
  save,
  attack,
  scaling = 1,
  activation = "action",
  concentration = false,
  ...rest
} = {}) {
  return item(
    "spell",
    { name, ...rest },
    {
      level,
      school: "evo",
      method: "spell",
      prepared: 1,
      activation: { type: activation, value: 1 },
      duration: concentration ? { value: "1", units: "minute" } : { units: "inst" },
      properties: concentration ? ["vocal", "concentration"] : ["vocal"],
      activities: spellActivity({ heal, damage, damageType, save, attack, scaling, activation }),
    },
  );
}

/** With `heal: null` it is a potion that does not heal. */
export function potion({ name = "Potion of Healing", heal = "2d4+2", activation = "action", ...rest } = {}) {
  return physical(
    "consumable",
    { name, rarity: "common", price: 50, ...rest },
    {
      type: { value: "potion" },
      properties: ["mgc"],
      uses: { max: "1", spent: 0, autoDestroy: true },
      activities: activity(heal ? "heal" : "utility", {
        activation,
        spendsUse: true,
        ...(heal && { healing: damagePart(heal, "healing") }),
      }),
    },
  );
}

/** `recovery` is a period such as "sr", or dnd5e's own list. With `activation: null` the feature is passive. */
export function feature({ name = "Feature", uses, recovery = [], heal, magical, activation = "action", ...rest } = {}) {
  const does = { activation, spendsUse: Boolean(uses), ...(heal && { healing: damagePart(heal, "healing") }) };
  return item(
    "feat",
    { name, ...rest },
    {
      type: { value: "class" },
      properties: magical ? ["mgc"] : [],
      uses: {
        max: String(uses ?? ""),
        spent: 0,
        recovery: typeof recovery === "string" ? [{ period: recovery, type: "recoverAll" }] : recovery,
      },
      activities: activation ? activity(heal ? "heal" : "utility", does) : {},
    },
  );
}

/** Equipped. `kind` is light, medium, heavy or shield. */
export function armor({ name = "Chain Mail", kind = "heavy", ac = kind === "shield" ? 2 : 16, ...rest } = {}) {
  return physical(
    "equipment",
    { name, ...rest },
    { equipped: true, proficient: 1, type: { value: kind }, armor: { value: ac, dex: kind === "medium" ? 2 : null } },
  );
}

/** `key` is one of CONFIG.DND5E.tools. An actor's proficiency is separate: `system.tools[key].value`. */
export function tool({ name = "Herbalism Kit", key = "herb", category = "", ability = "int", ...rest } = {}) {
  return physical("tool", { name, ...rest }, { type: { value: category, baseItem: key }, ability });
}

export function loot({ name = "Gem", ...rest } = {}) {
  return physical("loot", { name, ...rest }, {});
}

/** Used up in one use. `kind` is one of CONFIG.DND5E.consumableTypes. */
export function consumable({ name = "Torch", kind = "trinket", magical = false, ...rest } = {}) {
  const uses = { max: "1", spent: 0, autoDestroy: true };
  return gear({ name, type: "consumable", kind, magical, ...source({ system: { uses } }, rest) });
}

/** A physical item of any `type` that does nothing of itself. */
export function gear({ name = "Robe", type = "equipment", kind = "", magical = false, ...rest } = {}) {
  return physical(type, { name, ...rest }, { type: { value: kind }, properties: magical ? ["mgc"] : [] });
}
