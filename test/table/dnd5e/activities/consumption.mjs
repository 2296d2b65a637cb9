// What using an activity costs: slots, uses, legendary actions and the like.
import { applyUpdates, getDeltas, valueAt } from "../data/deltas.mjs";
import { simplifyBonus } from "../utils.mjs";

class Shortfall extends Error {}

function need(available, cost, what) {
  if (!(available >= cost)) throw new Shortfall(`Not enough left: ${what}.`);
}

function changeItem(updates, _id, changes) {
  const entry = updates.item.find(update => update._id === _id);
  if (entry) Object.assign(entry, changes);
  else updates.item.push({ _id, ...changes });
}

/** By the type of a consumption target. Each adds its cost to `updates`. */
const SPENDERS = {
  activityUses({ item, uses, id }, cost, updates) {
    need(uses.value, cost, `uses of ${item.name}`);
    changeItem(updates, item.id, { [`system.activities.${id}.uses.spent`]: uses.spent + cost });
  },

  itemUses(activity, cost, updates, target) {
    const { actor } = activity;
    const item = target ? (actor.items.get(target) ?? actor.identifiedItems.get(target)?.first()) : activity.item;
    need(item?.system.uses.value, cost, `uses of ${(item ?? activity.item).name}`);
    const { uses, quantity } = item.system;
    const spent = uses.spent + cost;
    if (!uses.autoDestroy || spent < uses.max) changeItem(updates, item.id, { "system.uses.spent": spent });
    else if (quantity > 1) changeItem(updates, item.id, { "system.uses.spent": 0, "system.quantity": quantity - 1 });
    else updates.delete.push(item.id);
  },

  attribute({ actor }, cost, updates, target) {
    const value = valueAt(actor, `system.${target}`);
    need(value, cost, target);
    updates.actor[`system.${target}`] = value - cost;
  },

  spellSlots(activity, cost, updates, level) {
    SPENDERS.attribute(activity, cost, updates, `spells.spell${level}.value`);
  },
};

/** `chosen` is true for all of the activity's targets, or a list of their indexes. */
function spendTargets(activity, chosen, updates) {
  for (const [index, { type, target, value }] of activity.consumption.targets.entries()) {
    if (chosen !== true && !chosen?.includes?.(index)) continue;
    SPENDERS[type](activity, simplifyBonus(value, activity.getRollData()), updates, target);
  }
}

function spend(activity, config, updates) {
  const { actor, item, activation } = activity;
  const wants = key => config.consume === true || config.consume[key];
  const { property } = CONFIG.DND5E.activityActivationTypes[activation.type]?.consume ?? {};
  const pool = property && valueAt(actor, `system.${property}`);
  if (pool && wants("action")) {
    need(pool.value, activation.value ?? 1, "legendary actions");
    updates.actor[`system.${property}.spent`] = pool.spent + (activation.value ?? 1);
  }
  spendTargets(activity, wants("resources"), updates);
  if (config.cause) {
    const linked = activity.getLinkedActivity(config.cause.activity);
    spendTargets(linked, config.cause.resources, updates);
    if (updates.delete.includes(linked.item.id)) updates.delete.push(item.id);
  } else if (wants("spellSlot") && activity.requiresSpellSlot && activity.consumption.spellSlot) {
    const key =
      config.spell?.slot ??
      CONFIG.DND5E.spellcasting[item.system.method].getSpellSlotKey(item.system.level + (config.scaling ?? 0));
    const { value, label } = actor.system.spells[key];
    need(value, 1, `${label} slots`);
    foundry.utils.setProperty(updates.actor, `system.spells.${key}.value`, value - 1);
  }
}

export const consumption = {
  /** Resolves to the updates that were made, or to false. */
  async consume(config, message) {
    if (Hooks.call("dnd5e.preActivityConsumption", this, config, message) === false) return false;
    const updates = { activity: {}, actor: {}, create: [], delete: [], item: [], rolls: [] };
    try {
      if (config.consume !== false) spend(this, config, updates);
    } catch (error) {
      if (!(error instanceof Shortfall)) throw error;
      ui.notifications.error(error.message, { console: false });
      return false;
    }
    if (Hooks.call("dnd5e.activityConsumption", this, config, message, updates) === false) return false;
    const deltas = getDeltas(this.actor, updates);
    await applyUpdates(this.actor, updates);
    if (!foundry.utils.isEmpty(deltas)) foundry.utils.setProperty(message, "data.system.deltas", deltas);
    if (config.cause) foundry.utils.setProperty(message, "data.system.cause", config.cause.activity);
    return Hooks.call("dnd5e.postActivityConsumption", this, config, message, updates) !== false && updates;
  },

  /** Take back the deltas of a usage card. */
  async refund({ actor: moves = [], item = {}, deleted = [] }) {
    const { actor } = this;
    const undo = (document, list) =>
      Object.fromEntries(list.map(({ keyPath, delta }) => [keyPath, valueAt(document, keyPath) - delta]));
    const owned = Object.entries(item).filter(([id]) => actor.items.has(id));
    await applyUpdates(actor, {
      actor: undo(actor, moves),
      create: deleted.filter(({ _id }) => !actor.items.has(_id)),
      delete: [],
      item: owned.map(([_id, list]) => ({ _id, ...undo(actor.items.get(_id), list) })),
    });
  },
};
