import { staticID } from "../utils.mjs";

const { mergeObject } = foundry.utils;
const ONE_USE = { type: "itemUses", target: "", value: "1" };

async function blankScroll(level, spell) {
  const blank = game.items.fromCompendium(await fromUuid(CONFIG.DND5E.spellScrollIds[level]));
  return { ...blank, name: `Spell Scroll: ${spell.name}` };
}

/** A compendium's spell is cast through a link to it. */
async function linkedScroll(spell, config) {
  if (Hooks.call("dnd5e.preCreateScrollFromCompendiumSpell", spell, config) === false) return undefined;
  const _id = staticID("dnd5escrollspell");
  const [, { bonus, dc }] = Object.entries(CONFIG.DND5E.spellScrollValues).findLast(
    ([from]) => from <= spell.system.level,
  );
  const challenge = { attack: config.values.bonus ?? bonus, save: config.values.dc ?? dc, override: true };
  const cast = {
    _id,
    type: "cast",
    consumption: { targets: [ONE_USE] },
    spell: { challenge, level: config.level, uuid: spell.uuid },
  };
  return mergeObject(await blankScroll(spell.system.level, spell), { system: { activities: { [_id]: cast } } });
}

/** Any other spell has its activities copied. */
async function copiedScroll(spell, options, config) {
  const data = spell.toObject();
  const base = spell.system.level;
  mergeObject(data.flags, {
    dnd5e: { scaling: Math.max(0, config.level - base), spellLevel: { value: config.level, base } },
  });
  if (Hooks.call("dnd5e.preCreateScrollFromSpell", data, options, config) === false) return undefined;
  const { activities, properties, source } = data.system;
  for (const activity of Object.values(activities)) {
    activity.consumption.targets.push(ONE_USE);
    for (const key of ["activation", "duration", "range", "target"])
      Object.assign(activity[key], data.system[key], { override: true });
  }
  const own = {
    effects: data.effects,
    flags: data.flags,
    system: { activities, source, properties: ["mgc", ...properties] },
  };
  return mergeObject(mergeObject(await blankScroll(config.level, spell), own), options);
}

/** Resolves to an unsaved item. dnd5e would open a dialog unless told not to, and the double has none. */
export async function createScroll(spell, options = {}, given = {}) {
  if (given.dialog !== false) throw new Error("The double makes scrolls only with { dialog: false }");
  const config = { level: spell.system.level, values: {}, ...given };
  const data = await (spell.pack ? linkedScroll(spell, config) : copiedScroll(spell, options, config));
  if (!data) return undefined;
  Hooks.callAll("dnd5e.createScrollFromSpell", spell, data, config);
  return new Item.implementation(data);
}
