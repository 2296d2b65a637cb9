import { mapValues } from "../utils.mjs";
import { labelled, tabled } from "./labels.mjs";

export const abilities = mapValues(
  { str: "Strength", dex: "Dexterity", con: "Constitution", int: "Intelligence", wis: "Wisdom", cha: "Charisma" },
  (label, key) => ({
    label,
    abbreviation: key,
    fullKey: label.toLowerCase(),
    type: ["str", "dex", "con"].includes(key) ? "physical" : "mental",
  }),
);

export const defaultAbilities = {
  meleeAttack: "str",
  rangedAttack: "dex",
  initiative: "dex",
  hitPoints: "con",
  concentration: "con",
};

export const skills = tabled(["label", "ability"], {
  acr: ["Acrobatics", "dex"],
  ani: ["Animal Handling", "wis"],
  arc: ["Arcana", "int"],
  ath: ["Athletics", "str"],
  dec: ["Deception", "cha"],
  his: ["History", "int"],
  ins: ["Insight", "wis"],
  itm: ["Intimidation", "cha"],
  inv: ["Investigation", "int"],
  med: ["Medicine", "wis"],
  nat: ["Nature", "int"],
  prc: ["Perception", "wis"],
  prf: ["Performance", "cha"],
  per: ["Persuasion", "cha"],
  rel: ["Religion", "int"],
  slt: ["Sleight of Hand", "dex"],
  ste: ["Stealth", "dex"],
  sur: ["Survival", "wis"],
});

export const actorSizes = tabled(["label", "numerical", "hitDie", "token"], {
  tiny: ["Tiny", 0, 4, 0.5],
  sm: ["Small", 1, 6],
  med: ["Medium", 2, 8],
  lg: ["Large", 3, 10, 2],
  huge: ["Huge", 4, 12, 3],
  grg: ["Gargantuan", 5, 20, 4],
});

export const creatureTypes = labelled(
  "aberration beast celestial construct dragon elemental fey fiend giant humanoid monstrosity ooze plant undead",
);

export const movementTypes = labelled("walk burrow climb fly swim");
export const senses = {
  blindsight: "Blindsight",
  darkvision: "Darkvision",
  tremorsense: "Tremorsense",
  truesight: "Truesight",
};

export const armorClasses = tabled(["label", "formula"], {
  flat: ["Flat", "@attributes.ac.flat"],
  natural: ["Natural Armor", "@attributes.ac.flat"],
  default: ["Equipped Armor", "@attributes.ac.armor + @attributes.ac.dex"],
  mage: ["Mage Armor", "13 + @abilities.dex.mod"],
  unarmoredMonk: ["Unarmored Monk", "10 + @abilities.dex.mod + @abilities.wis.mod"],
  unarmoredBarb: ["Unarmored Barbarian", "10 + @abilities.dex.mod + @abilities.con.mod"],
  custom: ["Custom"],
});

const physical = { isPhysical: true };
export const damageTypes = labelled(
  "acid bludgeoning cold fire force lightning necrotic piercing poison psychic radiant slashing thunder",
  { bludgeoning: physical, piercing: physical, slashing: physical },
);

export const healingTypes = tabled(["label", "labelShort"], {
  healing: ["Hit Points", "Healing"],
  temphp: ["Temporary Hit Points", "Temp HP"],
});

export const restTypes = {
  short: {
    label: "Short Rest",
    icon: "fa-solid fa-utensils",
    duration: { normal: 60, gritty: 480, epic: 1 },
    activationPeriods: ["shortRest"],
    recoverPeriods: ["sr"],
    recoverSpellSlotTypes: new Set(["pact"]),
  },
  long: {
    label: "Long Rest",
    icon: "fa-solid fa-campground",
    duration: { normal: 480, gritty: 10080, epic: 60 },
    activationPeriods: ["longRest"],
    recoverPeriods: ["lr", "sr"],
    recoverSpellSlotTypes: new Set(["spell", "pact"]),
    exhaustionDelta: -1,
    newDay: true,
    recoverHitDice: true,
    recoverHitPoints: true,
    recoverTemp: true,
    recoverTempMax: true,
  },
};

export const transformation = {
  presets: {
    polymorph: {
      label: "Polymorph",
      settings: {
        effects: ["otherOrigin", "origin", "spell"],
        keep: ["hp", "type"],
        tempFormula: "@source.attributes.hp.max",
      },
    },
  },
};
