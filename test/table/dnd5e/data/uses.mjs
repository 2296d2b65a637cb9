// Limited uses, which an item or an activity may have. `holder` is either of those.
import { callTwins, rollMode, setting, simplifyBonus } from "../utils.mjs";

const usesOf = holder => (holder.system ?? holder).uses;
const spentPath = holder => (holder.system ? "system.uses.spent" : `system.activities.${holder.id}.uses.spent`);

export function prepareUses(holder) {
  const uses = usesOf(holder);
  if (uses.max) uses.max = simplifyBonus(uses.max, holder.getRollData());
  uses.value = uses.max ? Math.clamp(uses.max - uses.spent, 0, uses.max) : 0;
  Object.defineProperty(uses, "rollRecharge", {
    value: (...args) => rollRecharge(holder, ...args),
    configurable: true,
  });
}

async function rollRecharge(holder, config = {}, dialog = {}, message = {}) {
  const { recovery, spent } = usesOf(holder);
  const recharge = recovery.find(({ period }) => period === "recharge");
  if (!recharge || !spent) return undefined;
  const roll = { parts: ["1d6"], data: holder.getRollData(), options: { target: Number(recharge.formula || 6) } };
  const data = { flavor: `${holder.name}: recharge`, speaker: ChatMessage.getSpeaker({ actor: holder.actor }) };
  const rolls = await CONFIG.Dice.BasicRoll.build(
    { rolls: [roll], ...config, hookNames: ["recharge"], subject: holder },
    { configure: false, ...dialog },
    foundry.utils.mergeObject({ create: true, data, rollMode: rollMode() }, message),
  );
  if (!rolls.length) return undefined;
  const updates = rolls[0].isSuccess ? { [holder.system ? "system.uses.spent" : "uses.spent"]: 0 } : {};
  if (!callTwins("dnd5e.rollRecharge", rolls, { subject: holder, updates })) return rolls;
  if (config.apply !== false && rolls[0].isSuccess) await holder.update(updates);
  Hooks.callAll("dnd5e.postRollRecharge", rolls, { subject: holder });
  return { rolls, updates };
}

/** How many uses are spent after these periods have passed; undefined if they bring nothing back. */
async function spentAfter(holder, periods, rolls) {
  const { recovery, max, spent } = usesOf(holder);
  const recharges = periods.includes("turnStart") && holder.actor.system.isNPC && setting("autoRecharge") !== "no";
  if (recharges) {
    const result = await rollRecharge(holder, { apply: false }, {}, { create: setting("autoRecharge") !== "silent" });
    rolls.push(...(result?.rolls ?? []));
    if (result?.rolls?.[0].isSuccess) return 0;
  }
  const rule = periods.map(period => recovery.find(entry => entry.period === period)).find(Boolean);
  if (!rule) return undefined;
  if (rule.type !== "formula") return rule.type === "loseAll" ? max : 0;
  const roll = await new CONFIG.Dice.BasicRoll(rule.formula, holder.getRollData()).evaluate();
  if (spent && !roll.isDeterministic) rolls.push(roll);
  return Math.clamp(spent - roll.total, 0, max);
}

/** The item updates that some periods bring to an actor, and the dice rolled for them. */
export async function recoverUses(actor, periods) {
  const [updates, rolls] = [[], []];
  for (const item of actor?.items.filter(({ system }) => system.uses) ?? []) {
    const changes = {};
    for (const holder of [item, ...item.system.activities]) {
      const spent = await spentAfter(holder, periods, rolls);
      if (spent !== undefined) foundry.utils.setProperty(changes, spentPath(holder), spent);
    }
    if (changes.system) updates.push({ _id: item.id, ...changes });
  }
  return { updates, rolls };
}
