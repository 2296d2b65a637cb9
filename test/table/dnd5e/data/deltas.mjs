// A delta is how far an update moved one number. Cards keep them, to show what happened and to take it back.
import { list, mapping, number, object, schema, text } from "./fields.mjs";

export function deltasField() {
  const moves = () => list(schema({ keyPath: text(), delta: number() }));
  return schema({ actor: moves(), item: mapping(moves()), deleted: list(object()) }, { nullable: true, initial: null });
}

/** Read a path from an actor or an item, through its activities if need be. */
export function valueAt(document, keyPath) {
  const [, id, rest] = keyPath.match(/^system\.activities\.(\w+)\.(.+)/) ?? [];
  return foundry.utils.getProperty(id ? document.system.activities.get(id) : document, rest ?? keyPath);
}

function movesOf(document, changes) {
  return Object.entries(foundry.utils.flattenObject(changes))
    .map(([keyPath, value]) => ({ keyPath, delta: value - valueAt(document, keyPath) }))
    .filter(({ delta }) => delta);
}

/** `updates` is `{actor, item, delete}`, not yet applied. Empty groups are left out. */
export function getDeltas(actor, updates) {
  const items = updates.item.map(({ _id, ...changes }) => [_id, movesOf(actor.items.get(_id), changes)]);
  const deltas = {
    actor: movesOf(actor, updates.actor),
    deleted: updates.delete.map(id => actor.items.get(id).toObject()),
    item: Object.fromEntries(items.filter(([, moves]) => moves.length)),
  };
  return Object.fromEntries(Object.entries(deltas).filter(([, group]) => !foundry.utils.isEmpty(group)));
}

export async function applyUpdates(actor, updates) {
  if (!foundry.utils.isEmpty(updates.actor)) await actor.update(updates.actor);
  if (updates.create?.length) await actor.createEmbeddedDocuments("Item", updates.create, { keepId: true });
  if (updates.delete.length) await actor.deleteEmbeddedDocuments("Item", updates.delete);
  if (updates.item.length) await actor.updateEmbeddedDocuments("Item", updates.item);
}
