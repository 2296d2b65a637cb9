/** Damage or healing, from a formula such as "2d4+2". `scaling` is the number of dice added for each slot level. */
export function damagePart(formula, type, scaling = 0) {
  const [, number, faces, bonus = ""] = String(formula).match(/^(\d+)d(\d+)(?:\s*\+\s*(.+))?$/) ?? [];
  return {
    ...(faces
      ? { number: Number(number), denomination: Number(faces), bonus }
      : { custom: { enabled: true, formula: String(formula) } }),
    types: [type],
    scaling: { mode: scaling ? "whole" : "", number: scaling || 1 },
  };
}

/** The value of `system.activities` for an item that does one thing. */
export function activity(type, { activation = "action", spendsUse = false, ...data } = {}) {
  const _id = "dnd5eactivity000";
  const targets = spendsUse ? [{ type: "itemUses", value: "1", target: "" }] : [];
  return { [_id]: { _id, type, activation: { type: activation, value: 1 }, consumption: { targets }, ...data } };
}
