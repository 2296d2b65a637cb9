import { mapValues } from "../utils.mjs";
import { labelled, tabled } from "./labels.mjs";

export const currencies = mapValues(
  tabled(["label", "conversion"], {
    pp: ["Platinum", 0.1],
    gp: ["Gold", 1],
    ep: ["Electrum", 2],
    sp: ["Silver", 10],
    cp: ["Copper", 100],
  }),
  (coin, abbreviation) => ({ ...coin, abbreviation }),
);

export const itemRarity = {
  common: "common",
  uncommon: "uncommon",
  rare: "rare",
  veryRare: "very rare",
  legendary: "legendary",
  artifact: "artifact",
};
export const armorTypes = {
  light: "Light Armor",
  medium: "Medium Armor",
  heavy: "Heavy Armor",
  natural: "Natural Armor",
  shield: "Shield",
};
export const weaponTypes = {
  simpleM: "Simple Melee",
  simpleR: "Simple Ranged",
  martialM: "Martial Melee",
  martialR: "Martial Ranged",
  natural: "Natural",
  improv: "Improvised",
};
export const weaponTypeMap = { simpleM: "melee", simpleR: "ranged", martialM: "melee", martialR: "ranged" };
export const consumableTypes = labelled("ammo food poison potion rod scroll trinket wand wondrous");
export const toolTypes = { art: "Artisan's Tools", game: "Gaming Set", music: "Musical Instrument" };

export const attackModes = tabled(["label"], {
  oneHanded: ["One-Handed"],
  twoHanded: ["Two-Handed"],
  offhand: ["Offhand"],
  thrown: ["Thrown"],
});

export const itemProperties = tabled(["label", "isPhysical"], {
  ada: ["Adamantine", true],
  amm: ["Ammunition"],
  concentration: ["Concentration"],
  fin: ["Finesse"],
  foc: ["Focus"],
  hvy: ["Heavy"],
  lgt: ["Light"],
  material: ["Material"],
  mgc: ["Magical", true],
  rch: ["Reach"],
  ret: ["Returning"],
  ritual: ["Ritual"],
  sil: ["Silvered", true],
  somatic: ["Somatic"],
  stealthDisadvantage: ["Noisy"],
  thr: ["Thrown"],
  two: ["Two-Handed"],
  ver: ["Versatile"],
  vocal: ["Verbal"],
});

export const validProperties = { weapon: new Set("ada amm fin foc hvy lgt mgc rch ret sil thr two ver".split(" ")) };

const TOOLS_BY_ABILITY = {
  str: "carpenter mason smith",
  dex: "calligrapher cobbler forg leatherworker thief tinker weaver woodcarver",
  int: "alchemist brewer glassblower herb jeweler pois potter",
  wis: "card cartographer chess cook dice navg painter",
  cha: "bagpipes disg drum dulcimer flute horn lute lyre panflute shawm viol",
};

/** As in dnd5e, a tool has no label here: `dnd5e.documents.Trait.keyLabel` gives it. */
export const tools = Object.fromEntries(
  Object.entries(TOOLS_BY_ABILITY).flatMap(([ability, keys]) => keys.split(" ").map(key => [key, { ability }])),
);

export const activityActivationTypes = labelled(
  "action bonus reaction minute hour day longRest shortRest encounter turnStart turnEnd legendary lair special",
  {
    bonus: { label: "Bonus Action" },
    legendary: { label: "Legendary Action", consume: { property: "resources.legact" } },
  },
);

export const limitedUsePeriods = labelled("lr sr day dawn dusk initiative turnStart turnEnd turn", {
  lr: { label: "Long Rest" },
  sr: { label: "Short Rest" },
});

export const spellLevels = Object.fromEntries(
  ["Cantrip", "1st", "2nd", "3rd", "4th", "5th", "6th", "7th", "8th", "9th"].map((name, i) => [
    i,
    i ? `${name} Level` : name,
  ]),
);

export const spellSchools = tabled(["label"], {
  abj: ["Abjuration"],
  con: ["Conjuration"],
  div: ["Divination"],
  enc: ["Enchantment"],
  evo: ["Evocation"],
  ill: ["Illusion"],
  nec: ["Necromancy"],
  trs: ["Transmutation"],
});

export const spellcasting = {
  spell: { label: "Spellcasting", slots: true, getSpellSlotKey: level => `spell${level}` },
  pact: { label: "Pact Magic", slots: true, getSpellSlotKey: () => "pact" },
  atwill: { label: "At Will" },
  innate: { label: "Innate" },
  ritual: { label: "Ritual" },
};

export const spellScrollIds = Object.fromEntries(
  ["Ca", "1s", "2n", "3r", "4t", "5t", "6t", "7t", "8t", "9t"].map((end, level) => [
    level,
    `Compendium.dnd5e.equipment24.Item.dmgSpellScroll${end}`,
  ]),
);

export const spellScrollValues = tabled(["dc", "bonus"], {
  0: [13, 5],
  3: [15, 7],
  5: [17, 9],
  7: [18, 10],
  9: [19, 11],
});
