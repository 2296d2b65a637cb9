import { count, currency, each, flag, formula, keys, mapping, number, rollOptions, schema, text } from "./fields.mjs";

const proficiency = (initial = 0) => number(initial, { nullable: false, min: 0, max: 2 });
const damageTrait = () => schema({ value: keys(), custom: text(), bypasses: keys() });
const simpleTrait = () => schema({ value: keys(), custom: text() });
const attackBonuses = () => schema({ attack: formula(), damage: formula() });

export const creatureType = () => schema({ value: text("humanoid"), subtype: text(), swarm: text(), custom: text() });

export const movement = () => each(CONFIG.DND5E.movementTypes, () => formula());

const ability = () =>
  schema({
    value: count(10),
    proficient: count(0, { max: 1 }),
    bonuses: schema({ check: formula(), save: formula() }),
    check: schema({ roll: rollOptions() }),
    save: schema({ roll: rollOptions() }),
  });

/** As in dnd5e, a skill that is given without an ability falls back on Dexterity, not on its usual one. */
const skill = ({ ability: usual }) =>
  schema(
    {
      value: proficiency(),
      ability: text("dex"),
      roll: rollOptions(),
      bonuses: schema({ check: formula(), passive: formula() }),
    },
    { initial: { ability: usual } },
  );

function attributes({ hp, ...extra }) {
  const speeds = movement();
  speeds.extendFields({ bonus: formula(), units: text("ft"), hover: flag() });
  const points = () => number(null, { integer: true, min: 0 });
  return schema({
    ac: schema({ calc: text("default"), flat: number(), formula: formula() }),
    hp: schema({
      max: points(),
      temp: number(0, { integer: true, min: 0 }),
      tempmax: number(0, { integer: true }),
      value: points(),
      ...hp,
    }),
    init: schema({ ability: text(), bonus: formula(), roll: rollOptions() }),
    movement: speeds,
    senses: schema({ ranges: each(CONFIG.DND5E.senses, () => number()), special: text() }),
    attunement: schema({ max: count(3) }),
    spellcasting: text(),
    exhaustion: count(),
    concentration: schema({
      ability: text(),
      roll: rollOptions(),
      bonuses: schema({ save: formula() }),
      limit: count(1),
    }),
    death: schema({ success: count(), failure: count(), roll: rollOptions(), bonuses: schema({ save: formula() }) }),
    ...extra,
  });
}

/** What characters and NPCs share. `extra` adds fields to `attributes`, `details` and `traits`. */
export function creatureSchema(extra) {
  const { abilities, skills } = CONFIG.DND5E;
  const slots = Object.fromEntries(Array.fromRange(9, 1).map(level => [`spell${level}`, { value: 0 }]));
  return {
    abilities: each(abilities, ability),
    skills: each(skills, skill),
    tools: mapping(
      schema({
        value: proficiency(1),
        ability: text("int"),
        roll: rollOptions(),
        bonuses: schema({ check: formula() }),
      }),
    ),
    spells: mapping(schema({ value: count(), override: new foundry.data.fields.NumberField() }), { initial: slots }),
    currency: currency(),
    attributes: attributes(extra.attributes),
    bonuses: schema({
      mwak: attackBonuses(),
      rwak: attackBonuses(),
      msak: attackBonuses(),
      rsak: attackBonuses(),
      abilities: schema({ check: formula(), save: formula(), skill: formula() }),
      spell: schema({ dc: formula() }),
    }),
    details: schema({ alignment: text(), biography: schema({ value: text(), public: text() }), ...extra.details }),
    traits: schema({
      size: text("med"),
      di: damageTrait(),
      dr: damageTrait(),
      dv: damageTrait(),
      ci: simpleTrait(),
      languages: simpleTrait(),
      ...extra.traits,
    }),
  };
}
