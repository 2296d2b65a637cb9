// A short way to write dnd5e 5.3 creatures, their features and their attacks.
import { ABILITIES } from "../../src/rules/dungeon/card.ts";
import { ownId } from "../../src/rules/dungeon/castle.ts";
import { idOf, type Source } from "../../tools/packs/define.ts";

export const ART = "modules/hearthrules/cards";
export const SOURCE = { custom: "Castle of the Damned" };

export const paragraphs = (...texts: string[]): string => texts.map(text => `<p>${text}</p>`).join("");
export const icon = (path: string): string => `icons/${path}.webp`;
const identifierOf = (name: string): string => name.toLowerCase().replace(/[^a-z]+/g, "-");

/** "2d6 fire", or "1d8+4 healing". */
export function part(damage: string): object {
  const [, number, faces, bonus = "", type] = /^(\d+)d(\d+)(?:\+(\d+))? (\w+)$/.exec(damage) ?? [];
  if (!type) throw new Error(`Bad damage: ${damage}`);
  return { number: Number(number), denomination: Number(faces), bonus, types: [type] };
}

export interface Activity extends Record<string, unknown> {
  type: string;
  _id?: string;
  /** Conditions that it can cause, and for how many rounds. */
  causes?: { name: string; statuses: string[]; rounds: number };
}

export const spends = (type: "itemUses" | "activityUses"): object => ({
  consumption: { targets: [{ type, value: "1" }] },
});
export const daily = (max: number): object => ({ max: String(max), recovery: [{ period: "day", type: "recoverAll" }] });
export const recharge = (from: number): object => ({
  max: "1",
  recovery: [{ period: "recharge", formula: String(from), type: "recoverAll" }],
});
export const takes = (type: string, value = 1): object => ({ activation: { type, value } });
export const within = (feet: number): object => ({ range: { value: String(feet), units: "ft" } });

export function save(ability: string, dc: number, damage: string[], more: Partial<Activity> = {}): Activity {
  return {
    type: "save",
    save: { ability: [ability], dc: { calculation: "", formula: String(dc) } },
    damage: { onSave: "half", parts: damage.map(part) },
    ...more,
  };
}

export interface Entry {
  name: string;
  img: string;
  text: string;
  activities?: Activity[];
  system?: object;
}

export function item(type: string, { name, img, text, activities = [], system }: Entry): Source {
  const identifier = identifierOf(name);
  const effects: Source[] = [];
  const entries = activities.map(({ causes, ...activity }, i) => {
    const _id = activity._id ?? idOf(`${identifier}.${i}`);
    if (causes)
      effects.push({
        _id,
        name: causes.name,
        img,
        statuses: causes.statuses,
        transfer: false,
        duration: { rounds: causes.rounds },
      });
    return [_id, { ...takes("action"), ...activity, _id, effects: causes ? [{ _id }] : [] }];
  });
  const described = { identifier, source: SOURCE, description: { value: paragraphs(...text.split("\n")) } };
  return {
    _id: idOf(identifier),
    name,
    type,
    img,
    effects,
    system: { ...described, activities: Object.fromEntries(entries), ...system },
  };
}

/** Without activities it is a passive trait. */
export function feature(entry: Entry): Source {
  const properties = entry.activities ? [] : ["trait"];
  return item("feat", { ...entry, system: { type: { value: "monster" }, properties, ...entry.system } });
}

export const multiattack = (text: string): Source =>
  feature({
    name: "Multiattack",
    img: icon("skills/melee/strike-slashes-orange"),
    text,
    activities: [{ type: "utility" }],
  });

interface Attack extends Entry {
  /** The first has the ability modifier added. */
  damage: [string, ...string[]];
  ability?: string;
  reach?: number;
  range?: [number, number];
  /** In place of the ability modifier and proficiency. */
  toHit?: string;
}

export function attack({ damage: [base, ...extra], ability = "str", reach, range, toHit, ...entry }: Attack): Source {
  const type = { value: range ? "ranged" : "melee", classification: "weapon" };
  const roll = { ability, type, ...(toHit && { flat: true, bonus: toHit }) };
  return item("weapon", {
    ...entry,
    activities: [
      { type: "attack", attack: roll, damage: { includeBase: true, parts: extra.map(part) } },
      ...(entry.activities ?? []),
    ],
    system: {
      type: { value: "natural" },
      equipped: true,
      proficient: 1,
      range: { value: range?.[0] ?? null, long: range?.[1] ?? null, reach: reach ?? null, units: "ft" },
      damage: { base: part(base) },
      ...entry.system,
    },
  });
}

const SQUARES = { tiny: 0.5, sm: 1, med: 1, lg: 2 } as const;

interface Creature {
  key: string;
  name: string;
  about: string;
  kind: string;
  size?: keyof typeof SQUARES;
  alignment: string;
  cr: number;
  ac: number;
  hp: number;
  /** Strength to Charisma. */
  scores: [number, number, number, number, number, number];
  saves?: string[];
  /** 1 for proficiency, 2 for expertise. */
  skills?: Record<string, number>;
  speed: { walk?: number; fly?: number; swim?: number; climb?: number; hover?: boolean };
  senses?: { darkvision?: number; blindsight?: number };
  resists?: string[];
  immune?: string[];
  vulnerable?: string[];
  conditions?: string[];
  languages?: string[];
  legendary?: { actions: number; resistances: number };
  friendly?: boolean;
  items: Source[];
}

export function creature(block: Creature): Source {
  const { key, name, size = "med", hp, legendary } = block;
  const img = `${ART}/${key}.svg`;
  const squares = SQUARES[size];
  const abilities = ABILITIES.map((id, i) => [
    id,
    { value: block.scores[i], proficient: Number(block.saves?.includes(id) ?? false) },
  ]);
  return {
    _id: ownId(key),
    name,
    type: "npc",
    img,
    items: block.items,
    system: {
      abilities: Object.fromEntries(abilities),
      skills: Object.fromEntries(Object.entries(block.skills ?? {}).map(([id, value]) => [id, { value }])),
      attributes: {
        ac: { calc: "natural", flat: block.ac },
        hp: { value: hp, max: hp },
        movement: { walk: 0, ...block.speed, units: "ft" },
        senses: { ranges: block.senses ?? { darkvision: 60 }, units: "ft" },
      },
      details: {
        type: { value: block.kind },
        alignment: block.alignment,
        cr: block.cr,
        biography: { value: paragraphs(block.about) },
      },
      traits: {
        size,
        dr: { value: block.resists ?? [] },
        di: { value: block.immune ?? [] },
        dv: { value: block.vulnerable ?? [] },
        ci: { value: block.conditions ?? [] },
        languages: { value: block.languages ?? [] },
      },
      ...(legendary && { resources: { legact: { max: legendary.actions }, legres: { max: legendary.resistances } } }),
      source: SOURCE,
    },
    prototypeToken: {
      name,
      actorLink: false,
      disposition: block.friendly ? 1 : -1,
      width: squares,
      height: squares,
      texture: { src: img },
      bar1: { attribute: "attributes.hp" },
    },
  };
}
