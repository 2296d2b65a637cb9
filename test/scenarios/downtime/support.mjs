import { character, spell, tool } from "../../table/cast/index.mjs";

const gear = id => `Compendium.dnd5e.equipment24.Item.${id}`;
export const PLATE = gear("phbarmPlateArmor");
export const LONGSWORD = gear("phbwepLongsword0");
export const ARROWS = gear("phbamoArrows0000");
export const POTION = gear("dmgPotionOfHeali");
export const CLOAK = gear("dmgCloakOfProtec");
export const DAY = 86_400;

export const SHOP = ".hr-workshop";
export const NEXT = `${SHOP} [name=next]`;
export const PARTY = ".hr-projects";

export function artisan(name, key, currency, { items = [tool({ name: "Tools", key })], ...rest } = {}) {
  return character({ name, items, system: { currency, tools: { [key]: { value: 1, ability: "int" } } }, ...rest });
}

/** Arcana is +3. */
export function wizard(name = "Ilse", { gp = 5_000, items = [], ...rest } = {}) {
  const spells = [
    spell({ name: "Scorch", level: 2, damage: "2d6", attack: true }),
    spell({ name: "Spark", level: 0, damage: "1d10", attack: true }),
  ];
  const system = { currency: { gp } };
  return character({ name, class: "wizard", hp: 60, skills: ["arc"], items: [...spells, ...items], system, ...rest });
}

/** Open a workshop by the API, with a compendium's item or one of the actor's own on the bench. */
export function bench(seat, key, what) {
  return seat.run(
    ([name, wanted]) => {
      const actor = globalThis[name];
      return game.modules.get("hearthrules").api.downtime.open(actor, actor.items.getName(wanted)?.uuid ?? wanted);
    },
    [key, what ?? null],
  );
}

export async function begin(seat, key, what) {
  await bench(seat, key, what);
  await seat.click(NEXT);
}

export const closeWindows = seat =>
  seat.run(async () => {
    for (const app of foundry.applications.instances.values()) {
      if (app.id.startsWith("hearthrules")) await app.close();
    }
  });

export const figures = seat => seat.texts(`${SHOP} .hr-figures strong`).then(texts => texts.slice(0, 2));
export const missing = seat => seat.texts(`${SHOP} .hr-needs [data-state=missing]`);
export const lastCard = (seat, kind) => seat.text(`#chat [data-card="downtime.${kind}"]`);

export const purse = (seat, key) => seat.run(name => ({ ...globalThis[name].system.currency }), key);
export const projects = (seat, key) =>
  seat.run(name => game.modules.get("hearthrules").api.downtime.projects(globalThis[name]), key);
export const count = (seat, key, item) =>
  seat.run(
    ([name, wanted]) =>
      globalThis[name].items
        .filter(own => own.name === wanted)
        .reduce((sum, own) => sum + (own.system.quantity ?? 1), 0),
    [key, item],
  );

export async function addHelper(seat, key, within = `${SHOP} .hr-bench`) {
  const uuid = await seat.run(name => globalThis[name].uuid, key);
  await seat.click(`${within} input[value="${uuid}"]`);
}

export async function work(seat, days, within = SHOP) {
  await seat.fill(`${within} [name^=days-]`, String(days));
  await seat.click(`${within} [name^=work-]`);
}

export async function pass(gm, days) {
  await gm.run(() => game.modules.get("hearthrules").api.downtime.openParty());
  await gm.fill(`${PARTY} [name=days]`, String(days));
  await gm.click(`${PARTY} [name=pass-typed]`);
}

export async function draft(seat, key, level, name = "Ember Lattice") {
  await bench(seat, key);
  await seat.click(`${SHOP} [data-action=invent]`);
  await seat.fill(`${SHOP} [name=draft-name]`, name);
  await seat.fill(`${SHOP} [name=draft-level]`, String(level));
}

export const setSetting = (gm, key, value) => gm.run(([k, v]) => game.settings.set("hearthrules", k, v), [key, value]);
