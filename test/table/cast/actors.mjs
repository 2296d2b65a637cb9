import { skills as SKILLS } from "../dnd5e/config/creatures.mjs";
import { PACT_SLOTS_GAINED, SLOTS_GAINED, slotsAt } from "../dnd5e/data/spell-slots.mjs";
import { characterClass } from "./items.mjs";
import { idFor, source } from "./source.mjs";

const ABILITIES = ["str", "dex", "con", "int", "wis", "cha"];
const FULL_CASTERS = { bard: "cha", cleric: "wis", druid: "wis", sorcerer: "cha", wizard: "int" };
const HALF_CASTERS = { paladin: "cha", ranger: "wis" };

const scores = (abilities, saves) =>
  Object.fromEntries(
    ABILITIES.map(key => [key, { value: abilities[key] ?? 10, proficient: Number(saves.includes(key)) }]),
  );

const withIds = items => items.map((item, i) => ({ _id: idFor(`${i} ${item.name}`), ...item }));

function fullSlots(identifier, level) {
  if (identifier === "warlock") return { pact: { value: slotsAt(PACT_SLOTS_GAINED, level) } };
  const casterLevel = identifier in FULL_CASTERS ? level : identifier in HALF_CASTERS ? Math.ceil(level / 2) : 0;
  return Object.fromEntries(
    SLOTS_GAINED.map((gained, i) => [`spell${i + 1}`, { value: slotsAt(gained, casterLevel) }]),
  );
}

/** At full hit points and slots. Scores default to 10; `saves` and `skills` list proficiencies; `ac` is natural. */
export function character({
  name = "Hero",
  level = 5,
  class: identifier = "fighter",
  hp = 30,
  ac,
  abilities = {},
  saves = [],
  skills = [],
  items = [],
  ...rest
} = {}) {
  const owned = withIds([characterClass({ identifier, level }), ...items]);
  const system = {
    abilities: scores(abilities, saves),
    skills: Object.fromEntries(skills.map(key => [key, { value: 1, ability: SKILLS[key].ability }])),
    attributes: {
      hp: { value: hp, max: hp },
      ac: ac === undefined ? { calc: "default" } : { calc: "natural", flat: ac },
      movement: { walk: "30" },
      spellcasting: { ...FULL_CASTERS, ...HALF_CASTERS, warlock: "cha" }[identifier] ?? "",
    },
    details: { originalClass: owned[0]._id },
    spells: fullSlots(identifier, level),
  };
  return source({ name, type: "character", system, items: owned, prototypeToken: { actorLink: true } }, rest);
}

export function npc({
  name = "Monster",
  hp = 10,
  ac = 10,
  cr = 1,
  size = "med",
  creatureType = "humanoid",
  abilities = {},
  saves = [],
  items = [],
  ...rest
} = {}) {
  const system = {
    abilities: scores(abilities, saves),
    attributes: { hp: { value: hp, max: hp }, ac: { calc: "natural", flat: ac }, movement: { walk: "30" } },
    details: { cr, type: { value: creatureType } },
    traits: { size },
  };
  return source({ name, type: "npc", system, items: withIds(items) }, rest);
}

/** `members` are the ids of world actors. */
export function group({ name = "The Party", members = [], ...rest } = {}) {
  return source({ name, type: "group", system: { members: members.map(actor => ({ actor })) } }, rest);
}
