// What an heirloom in the compendium is written with. It comes out as the builder would have saved it.
import type { Rung } from "../../src/rules/heirlooms.ts";
import { activityFields, castActivity, KEEP_WHEN_LOOTED } from "../../src/system/heirloom-data.ts";
import { idOf, type Source } from "../../tools/packs/define.ts";

export interface Heirloom {
  identifier: string;
  name: string;
  type: "weapon" | "equipment";
  img: string;
  /** Paragraphs. They name no power, since the GM may hide the ladder. */
  story: string[];
  system: object;
  /** The `subject` of a rung is a key of `activities`, `spells` or `effects`. */
  rungs: Rung[];
  activities?: Record<string, object>;
  /** The ids are those in dnd5e's packs of 2014 and 2024. */
  spells?: Record<string, [name: string, legacyId: string, modernId: string]>;
  effects?: Record<string, { name: string; adds: Record<string, string> }>;
}

export const dice = (number: number, denomination: number, type: string, bonus = ""): object => ({
  number,
  denomination,
  bonus,
  types: [type],
});

export const costing = (type: "action" | "bonus"): object => ({ activation: { type, value: 1 } });

const uuidsOf = ([, legacy, modern]: string[]): [string, string] => [
  `Compendium.dnd5e.spells.Item.${legacy}`,
  `Compendium.dnd5e.spells24.Item.${modern}`,
];

const ATTACK = {
  type: "attack",
  ...costing("action"),
  attack: { type: { classification: "weapon" } },
  damage: { includeBase: true },
};

export function heirloom({
  identifier,
  story,
  system,
  activities = {},
  spells = {},
  effects = {},
  ...spec
}: Heirloom): Source {
  const { name, type, img } = spec;
  const id = (key: string): string => idOf(`heirloom.${identifier}.${key}`);
  const rungs = spec.rungs.map(rung =>
    rung.kind === "activity" || rung.kind === "effect" ? { ...rung, subject: id(rung.subject) } : rung,
  );
  const casts = Object.entries(spells).map(
    ([key, spell]) => [key, castActivity(id(key), spell[0], uuidsOf(spell)[1])] as const,
  );
  const all = [...(type === "weapon" ? [["attack", ATTACK] as const] : []), ...Object.entries(activities), ...casts];
  const sources = all.map(([key, data], sort) => {
    const own = rungs.filter(({ subject }) => subject === id(key));
    return [id(key), { _id: id(key), sort, ...data, ...(own.length > 0 && activityFields(own)) }] as const;
  });
  return {
    _id: id("item"),
    name,
    type,
    img,
    system: {
      identifier,
      description: { value: story.map(paragraph => `<p>${paragraph}</p>`).join("") },
      source: { custom: "Hearthrules" },
      rarity: "artifact",
      activities: Object.fromEntries(sources),
      ...system,
    },
    effects: Object.entries(effects).map(([key, effect]) => ({
      _id: id(key),
      name: effect.name,
      img,
      transfer: true,
      disabled: true,
      changes: Object.entries(effect.adds).map(([path, value]) => ({ key: `system.${path}`, mode: 2, value })),
    })),
    flags: {
      ...KEEP_WHEN_LOOTED,
      hearthrules: { heirloom: [1, { rungs, veiled: false, spells: Object.values(spells).map(uuidsOf) }] },
    },
  };
}
