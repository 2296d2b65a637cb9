// Who may create, update and delete what. Works on stored data, so the server and the clients share it.
// A "chain" is the [{ type, source }] of a document's ancestors, ending with the document itself.
import { DOCUMENT_OWNERSHIP_LEVELS as LEVELS, USER_PERMISSIONS, USER_ROLES } from "../const.mjs";
import { objectsEqual } from "../utils/objects.mjs";

const CREATE_PERMISSIONS = {
  Actor: "ACTOR_CREATE",
  Cards: "CARDS_CREATE",
  Item: "ITEM_CREATE",
  JournalEntry: "JOURNAL_CREATE",
  Macro: "MACRO_SCRIPT",
};
const GM_ONLY_KEYS = ["ownership", "role", "permissions", "author"];
const PLAYER_COMBAT_KEYS = ["_id", "round", "turn"];
const PLAYER_COMBATANT_KEYS = ["_id", "initiative", "flags", "defeated", "system"];

export const isGM = user => user.role >= USER_ROLES.ASSISTANT;

export function hasPermission(user, permission) {
  return user.permissions?.[permission] ?? user.role >= USER_PERMISSIONS[permission]?.defaultRole;
}

/** `findActor` gives the stored data of a world actor by id. */
export function ownershipLevel(user, chain, findActor) {
  const { type, source } = chain.at(-1);
  const fromMap = ownership => ownership?.[user._id] ?? ownership?.default ?? LEVELS.NONE;
  if (type === "User") return source._id === user._id ? LEVELS.OWNER : LEVELS.NONE;
  if (type === "ChatMessage") return source.author === user._id ? LEVELS.OWNER : LEVELS.NONE;
  if (type === "Setting") return source.user === user._id ? LEVELS.OWNER : LEVELS.NONE;
  if (type === "Token" || type === "Combatant") return fromMap(findActor(source.actorId)?.ownership);
  const inherits = chain.length > 1 && (type !== "JournalEntryPage" || fromMap(source.ownership) === LEVELS.INHERIT);
  return inherits ? ownershipLevel(user, chain.slice(0, -1), findActor) : fromMap(source.ownership);
}

export function canModify(user, action, chain, changes, findActor) {
  if (isGM(user)) return true;
  const { type, source } = chain.at(-1);
  const owns = target => ownershipLevel(user, target, findActor) === LEVELS.OWNER;
  const changesOnly = allowed => Object.keys(changes).every(key => allowed.includes(key));

  if (action === "create" && chain.length === 1) {
    if (type in CREATE_PERMISSIONS) return hasPermission(user, CREATE_PERMISSIONS[type]);
    return ["ChatMessage", "Setting"].includes(type) && owns(chain);
  }
  if (action !== "update") {
    if (type === "Token") return hasPermission(user, `TOKEN_${action.toUpperCase()}`) && owns(chain);
    return type !== "User" && owns(chain);
  }
  if (type === "Combat") {
    const takesPart = source.combatants.some(combatant => owns([{ type: "Combatant", source: combatant }]));
    return takesPart && changesOnly(PLAYER_COMBAT_KEYS);
  }
  if (type === "Combatant") return owns(chain) && changesOnly(PLAYER_COMBATANT_KEYS);
  const changed = Object.keys(changes).filter(key => !objectsEqual(source[key], changes[key]));
  return owns(chain) && !changed.some(key => GM_ONLY_KEYS.includes(key.replace(/^[-=]=/, "")));
}
