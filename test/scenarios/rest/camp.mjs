// The party and the steps that the tests of rests share.
import { character, consumable, gear, group, loot, tool } from "../../table/cast/index.mjs";

export const HOUR = 3600;
export const CAMP = "#hearthrules-camp";
export const SETUP = "#hearthrules-camp-setup";
export const SUMMARY = '#chat [data-card="rest.summary"]';
export const at = id => `${CAMP} [data-hr="${id}"]`;

export const kit = {
  cook: tool({ name: "Cook's Utensils", key: "cook", category: "art" }),
  smith: tool({ name: "Smith's Tools", key: "smith", category: "art" }),
  alchemist: tool({ name: "Alchemist's Supplies", key: "alchemist", category: "art" }),
  herbs: tool(),
  lute: tool({ name: "Lute", key: "lute", category: "music" }),
  torch: consumable(),
  ink: loot({ name: "Ink Bottle" }),
  parchment: loot({ name: "Parchment" }),
  healers: (spent = 0, quantity = 1) =>
    consumable({ name: "Healer's Kit", quantity, system: { uses: { max: "10", spent } } }),
  mystery: gear({
    name: "Ring of Protection",
    magical: true,
    system: { identified: false, unidentified: { name: "Odd Ring" } },
  }),
};

export const hero = (name, owner, data = {}) => ({ actor: character({ name, ...data }), owner });

/** Stage the parts as the primary party. */
export async function stageParty(seats, parts) {
  await seats.stage(parts, { scene: false });
  const members = await seats.GM.run(keys => keys.map(key => globalThis[key].id), Object.keys(parts));
  await seats.stage({ party: { actor: group({ members, ownership: { default: 2 } }) } }, { scene: false });
  await seats.GM.run(() => game.settings.set("dnd5e", "primaryParty", { actor: party.id }));
}

/** Alice's Ada, who carries `items`, and Bob's Bram. */
export const stagePair = (seats, items = [], bram = {}) =>
  stageParty(seats, { ada: hero("Ada", "Alice", { items }), bram: hero("Bram", "Bob", bram) });

export const openCamp = (seats, kind, options = {}) =>
  seats.GM.run(terms => game.modules.get("hearthrules").api.rest.open(terms), { kind, ...options });

export const pick = (seat, action) => seat.click(at(`action-${action}`));
export const chooseFor = (seat, name) => seat.click(at("activate"), { text: name });
export const finish = seats => seats.GM.click(at("finish"));

export async function roll(seat, ...faces) {
  await seat.dice(...faces);
  await seat.click(at("roll"));
}

/** A whole rest in which one seat picks an action and succeeds at it. */
export async function restWith(seats, seat, action, { kind = "short", option } = {}) {
  await openCamp(seats, kind);
  await pick(seat, action);
  if (option) await seat.fill(at("option"), option);
  await roll(seat, 18);
  await finish(seats);
}

export const read = (seats, key, path) =>
  seats.GM.run(([name, where]) => foundry.utils.getProperty(globalThis[name].system, where), [key, path]);

export const hp = (seats, key) => read(seats, key, "attributes.hp.value");
export const dice = (seats, key) => read(seats, key, "attributes.hd.value");
export const clock = seats => seats.GM.run(() => game.time.worldTime);

export const effects = (seats, key) =>
  seats.GM.run(
    name => globalThis[name].effects.filter(effect => effect.flags.hearthrules).map(effect => effect.name),
    key,
  );

/** The quantity of each stack whose identifier matches. */
export const stacks = (seats, key, pattern) =>
  seats.GM.run(
    ([name, source]) =>
      globalThis[name].items.filter(item => new RegExp(source).test(item.identifier)).map(item => item.system.quantity),
    [key, pattern.source],
  );

export const tire = (seats, key, { hp: value, spent = 0 }) =>
  seats.GM.run(
    async plan => {
      const actor = globalThis[plan.key];
      await actor.update({ "system.attributes.hp.value": plan.value });
      await actor.itemTypes.class[0].update({ "system.hd.spent": plan.spent });
    },
    { key, value, spent },
  );

export const set = (seats, key, value, namespace = "hearthrules") =>
  seats.GM.run(args => game.settings.set(...args), [namespace, key, value]);
