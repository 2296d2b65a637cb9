import { sum } from "../utils.mjs";

/** For each slot level, the caster level at which each of its slots is gained. */
export const SLOTS_GAINED = [
  [1, 1, 2, 3],
  [3, 3, 4],
  [5, 5, 6],
  [7, 8, 9],
  [9, 10, 18],
  [11, 19],
  [13, 20],
  [15],
  [17],
];
export const PACT_SLOTS_GAINED = [1, 2, 11, 17];
export const slotsAt = (gained, casterLevel) => gained.filter(from => from <= casterLevel).length;

const CASTER_LEVELS = {
  full: levels => levels,
  half: levels => Math.ceil(levels / 2),
  third: levels => Math.ceil(levels / 3),
};

export function prepareSlots(actor) {
  const { spells, attributes } = actor.system;
  const classes = actor.itemTypes.class.map(({ system }) => [system.spellcasting.progression, system.levels]);
  const casterLevel =
    sum(classes.map(([kind, levels]) => CASTER_LEVELS[kind]?.(levels) ?? 0)) || attributes.spell.level;
  const pactLevel = sum(classes.map(([kind, levels]) => (kind === "pact" ? levels : 0)));
  const prepare = (key, max, data) => {
    const slot = (spells[key] ??= { value: 0 });
    Object.assign(slot, data, { max: slot.override ?? max });
  };
  SLOTS_GAINED.forEach((gained, i) => {
    prepare(`spell${i + 1}`, slotsAt(gained, casterLevel), {
      type: "spell",
      level: i + 1,
      label: CONFIG.DND5E.spellLevels[i + 1],
    });
  });
  const level = Math.min(Math.ceil(pactLevel / 2), 5);
  // As in dnd5e, an actor with no pact magic has no maximum or level for it, not even 0.
  const pactSlots = slotsAt(PACT_SLOTS_GAINED, pactLevel) || undefined;
  prepare("pact", pactSlots, { type: "pact", level: level || undefined, label: "Pact Magic" });
}
