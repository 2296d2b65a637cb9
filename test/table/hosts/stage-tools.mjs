// Setting out a world and clearing it away, from inside a client.
const CLEARED = ["Combat", "Scene", "Actor", "Item", "RollTable", "Cards", "JournalEntry", "Macro", "Folder"];
const TOKENS_PER_ROW = 10;

/** The uuid of each staged token, or of an actor that has none, by its key. */
let cast = {};

/** Create a cast, as a GM. Returns the uuids by key. */
export async function stage({ parts, scene: hasScene }) {
  const entries = Object.entries(parts);
  const originals = entries.filter(([, part]) => !part.like);
  const created = await getDocumentClass("Actor").createDocuments(
    originals.map(([key, part]) => actorData(key, part)),
    { keepId: true },
  );
  if (created.length < originals.length) throw new Error(`An actor could not be staged: ${rig.errors.join("\n")}`);
  const actors = Object.fromEntries(originals.map(([key], i) => [key, created[i]]));
  for (const [key, { like }] of entries.filter(([, part]) => part.like)) {
    actors[key] = actors[like] ?? tokenOf(like).baseActor;
  }
  for (const [key, part] of originals) {
    if (actors[key].type !== "character") continue;
    for (const user of ownersOf(part)) if (!user.character) await user.update({ character: actors[key].id });
  }
  const uuids = Object.fromEntries(entries.map(([key]) => [key, actors[key].uuid]));
  const placed = entries.filter(([, part]) => part.token !== false);
  return hasScene ? { ...uuids, ...(await placeTokens(placed, actors)) } : uuids;
}

const ownersOf = ({ owner = [] }) => [owner].flat().map(name => game.users.getName(name, { strict: true }));

function actorData(key, part) {
  if (!part.actor) throw new Error(`The part "${key}" needs an actor, or another part to be like`);
  const ownership = Object.fromEntries(ownersOf(part).map(user => [user.id, CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER]));
  const actorLink = part.linked ?? part.actor.type === "character";
  return foundry.utils.mergeObject(
    { name: key.capitalize(), ...part.actor },
    { ownership, prototypeToken: { actorLink } },
  );
}

async function placeTokens(entries, actors) {
  const scene = game.scenes.active ?? (await Scene.create({ name: "Stage", active: true }));
  const data = [];
  for (const [key, { token, linked }] of entries) {
    const place = scene.tokens.size + data.length;
    const [x, y] = [place % TOKENS_PER_ROW, Math.floor(place / TOKENS_PER_ROW)].map(n => n * scene.grid.size);
    const actorLink = linked ?? actors[key].prototypeToken.actorLink;
    data.push(await actors[key].getTokenDocument({ x, y, actorLink, ...token }));
  }
  const tokens = await scene.createEmbeddedDocuments("Token", data);
  return Object.fromEntries(entries.map(([key], i) => [key, tokens[i].uuid]));
}

/** Make each key a global that names an actor. One whose token is deleted goes on naming the actor that it had. */
export function nameCast(uuids) {
  for (const key of Object.keys(cast)) delete globalThis[key];
  cast = uuids;
  for (const [key, uuid] of Object.entries(cast)) {
    const find = () => {
      const document = fromUuidSync(uuid);
      return document?.documentName === "Token" ? document.actor : document;
    };
    let actor = find();
    Object.defineProperty(globalThis, key, { configurable: true, get: () => (actor = find() ?? actor) });
  }
}

/** The TokenDocument staged under a key. */
export function tokenOf(key) {
  const token = key in cast && fromUuidSync(cast[key]);
  if (token?.documentName !== "Token") throw new Error(`No token is staged as "${key}"`);
  return token;
}

export function activityOf(actor, itemName) {
  return actor.items.getName(itemName, { strict: true }).system.activities.contents[0];
}

/** As a GM, delete the world's content and put its settings and users back. Returns whether there was any to do. */
export async function clearWorld(initial) {
  const filled = [...CLEARED, "ChatMessage"].filter(type => game.collections.get(type).size);
  for (const type of filled) await getDocumentClass(type).deleteDocuments([], { deleteAll: true });
  for (const setting of game.settings.storage.get("world").contents) {
    const value = initial.Setting.find(({ _id }) => _id === setting.id)?.value;
    const restored = value ?? JSON.stringify(game.settings.settings.get(setting.key)?.default ?? null);
    if (setting._source.value !== restored) await setting.update({ value: restored });
    if (value === undefined) await setting.delete();
  }
  for (const { _id, role, flags = {}, permissions = {} } of initial.User) {
    const user = game.users.get(_id);
    const wanted = { role, flags, permissions, character: null };
    const isChanged = Object.keys(wanted).some(
      key => JSON.stringify(user._source[key]) !== JSON.stringify(wanted[key]),
    );
    if (isChanged) await user.update(wanted, { recursive: false, diff: false });
  }
  return filled.length > 0;
}

/** Put this client back as it started. */
export async function clearClient(initialSettings) {
  ui.context?.close();
  game.tooltip.deactivate();
  ui.combat.activate();
  document.activeElement?.blur();
  await Promise.all([...foundry.applications.instances.values()].filter(app => app.hasFrame).map(app => app.close()));
  for (const [id, json] of game.settings.storage.get("client")) {
    const { namespace, key, default: fallback } = game.settings.settings.get(id) ?? {};
    const initial = initialSettings[id] ?? JSON.stringify(fallback);
    if (key && json !== initial) await game.settings.set(namespace, key, JSON.parse(initial));
  }
  game.keyboard.downKeys.clear();
  game.user.targets.clear();
  rig.dice.clear();
  rig.dice.seed(1);
}
