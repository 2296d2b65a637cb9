import { cardFacts } from "../chat/facts.mjs";
import { BasicRoll } from "../dice/basic-roll.mjs";
import { callTwins, isModern, rollMode, sum } from "../utils.mjs";

const faces = item => Number(item.system.hd.denomination.slice(1));

export const hitDice = {
  async rollHitDie(config = {}, dialog = {}, message = {}) {
    const { hd } = this.system.attributes;
    const fits = ({ system }) => system.hd.value && [undefined, system.hd.denomination].includes(config.denomination);
    const source = hd.classes?.find(fits);
    if (this.system.isNPC ? !hd.value : !source) {
      if (config.denomination) ui.notifications.error(`${this.name} has no such hit die left.`);
      return null;
    }
    const denomination = source?.system.hd.denomination ?? `d${hd.denomination}`;
    const own = {
      parts: [`max(${isModern() ? 1 : 0}, 1${denomination} + @abilities.con.mod)`],
      data: this.getRollData(),
    };
    const hookNames = [...(config.hookNames ?? []), "hitDie"];
    const process = { ...config, denomination, hookNames, rolls: [own, ...(config.rolls ?? [])], subject: this };
    const data = {
      speaker: ChatMessage.getSpeaker({ actor: this }),
      flavor: "Roll Hit Dice",
      title: `Roll Hit Dice: ${this.name}`,
      ...cardFacts.hitDie,
    };
    const card = foundry.utils.mergeObject({ rollMode: rollMode(), data }, message);
    const rolls = await BasicRoll.build(process, { configure: false, ...dialog }, card);
    if (!rolls.length) return null;

    const updates = { actor: {}, class: {} };
    if (process.modifyHitDice !== false) {
      if (source) updates.class["system.hd.spent"] = source.system.hd.spent + 1;
      else updates.actor["system.attributes.hd.spent"] = hd.spent + 1;
    }
    if (process.modifyHitPoints !== false) {
      const { value, effectiveMax } = this.system.attributes.hp;
      const total = sum(rolls.map(roll => roll.total));
      const { amount = total } = this.calculateDamage([{ type: "healing", value: total }], { invertHealing: false });
      updates.actor["system.attributes.hp.value"] = Math.min(value + amount, effectiveMax);
    }
    if (!callTwins("dnd5e.rollHitDie", rolls, { subject: this, updates })) return rolls;
    if (!foundry.utils.isEmpty(updates.actor)) await this.update(updates.actor);
    if (!foundry.utils.isEmpty(updates.class)) await source.update(updates.class);
    Hooks.callAll("dnd5e.postRollHitDie", rolls, { subject: this });
    return rolls;
  },

  async autoSpendHitDice({ threshold = 3 } = {}) {
    let spent = 0;
    while (this.system.attributes.hp?.damage >= threshold && (await this.rollHitDie())) spent++;
    return spent;
  },

  /** Add the hit dice that come back, largest first, to a rest's result. */
  _getRestHitDiceRecovery({ maxHitDice, fraction = isModern() ? 1 : 0.5 }, result) {
    const { hd } = this.system.attributes;
    let left = maxHitDice ?? Math.max(1, Math.floor(hd.max * fraction));
    const regain = spent => {
      const regained = Math.min(spent, left);
      left -= regained;
      result.deltas.hitDice += regained;
      return spent - regained;
    };
    if (this.system.isNPC) result.updateData["system.attributes.hd.spent"] = regain(hd.spent);
    for (const item of [...(hd.classes ?? [])].sort((a, b) => faces(b) - faces(a))) {
      if (left && item.system.hd.spent)
        result.updateItems.push({ _id: item.id, "system.hd.spent": regain(item.system.hd.spent) });
    }
  },
};
