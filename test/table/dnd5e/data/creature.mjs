import { isModern, simplifyBonus, sum } from "../utils.mjs";
import { lean } from "./fields.mjs";
import { prepareSlots } from "./spell-slots.mjs";

export const proficiencyBonus = level => Math.floor((level + 7) / 4);

export function proficiency(bonus, multiplier) {
  const flat = Math.floor(bonus * multiplier);
  return { multiplier, flat, term: String(flat), hasProficiency: flat > 0, toString: () => String(flat) };
}

/** The values that are worked out alike for characters and NPCs. */
export class CreatureData extends foundry.abstract.TypeDataModel {
  get isCreature() {
    return true;
  }

  prepareBaseData() {
    Object.assign(this.attributes.ac, { armor: 10, shield: 0, cover: 0, min: "", bonus: "" });
    this.details.level = sum(this.parent.itemTypes.class.map(item => item.system.levels));
  }

  getRollData() {
    const classes = Object.entries(this.parent.classes).map(([key, item]) => [key, item.system]);
    return { ...this, prof: this.attributes.prof, classes: Object.fromEntries(classes) };
  }

  prepareDerivedData() {
    const { parent: actor, attributes, traits } = this;
    const data = actor.getRollData();
    const bonus = (...formulas) => sum(formulas.map(formula => simplifyBonus(formula, data)));
    attributes.exhaustion = actor.effects.get(ActiveEffect.implementation.ID.EXHAUSTION)?.exhaustionLevel ?? 0;
    for (const id of traits.ci.value) actor.statuses.delete(id);
    if (actor.hasConditionEffect("petrification")) {
      traits.dr.value.add("ALL");
      traits.di.value.add("poison");
    }
    this.#prepareAbilities(bonus);
    this.#prepareArmorClass(bonus);
    this.#prepareSkills(bonus);
    this.#prepareInitiative(bonus);
    this.#prepareMovement(bonus);
    this.#prepareHitPoints(bonus);
    const caster = this.abilities[attributes.spellcasting];
    const { attack = attributes.prof, dc = 8 + attributes.prof, mod = 0 } = caster ?? {};
    attributes.spell = { ...attributes.spell, attack, dc, mod };
    prepareSlots(actor);
  }

  #prepareAbilities(bonus) {
    const { prof } = this.attributes;
    const suffers = effect => this.parent.hasConditionEffect(effect);
    for (const ability of Object.values(this.abilities)) ability.mod = Math.floor((ability.value - 10) / 2);
    for (const [key, ability] of Object.entries(this.abilities)) {
      ability.checkProf = proficiency(prof, 0);
      ability.saveProf = proficiency(prof, ability.proficient);
      ability.checkBonus = bonus(ability.bonuses.check, this.bonuses.abilities.check);
      ability.saveBonus = bonus(ability.bonuses.save, this.bonuses.abilities.save);
      ability.save.value = ability.mod + ability.saveBonus + ability.saveProf.flat;
      ability.attack = ability.mod + prof;
      ability.dc = 8 + ability.attack + bonus(this.bonuses.spell.dc);
      if (suffers("abilityCheckDisadvantage")) lean(ability.check.roll, -1);
      if (suffers("abilitySaveDisadvantage") || (key === "dex" && suffers("dexteritySaveDisadvantage")))
        lean(ability.save.roll, -1);
    }
  }

  #prepareSkills(bonus) {
    for (const entry of [...Object.values(this.skills), ...Object.values(this.tools)]) {
      const { mod, checkBonus } = this.abilities[entry.ability ?? "int"];
      entry.prof = proficiency(this.attributes.prof, entry.value);
      entry.mod = mod;
      entry.bonus = checkBonus + bonus(entry.bonuses?.check);
      entry.total = mod + entry.bonus + entry.prof.flat;
    }
    for (const skill of Object.values(this.skills)) {
      const mode = Math.sign(skill.roll.mode + this.abilities[skill.ability].check.roll.mode);
      skill.total += bonus(this.bonuses.abilities.skill);
      skill.proficient = skill.value;
      skill.passive = 10 + skill.total + bonus(skill.bonuses.passive) + 5 * mode;
    }
  }

  #prepareArmorClass(bonus) {
    const { ac } = this.attributes;
    const { armorClasses, armorTypes, statusEffects } = CONFIG.DND5E;
    const worn = this.parent.itemTypes.equipment.filter(
      ({ system }) => system.equipped && system.type.value in armorTypes,
    );
    const [[armor], [shield]] = worn.partition(item => item.system.type.value === "shield");
    if (armor?.system.properties.has("stealthDisadvantage")) lean(this.skills.ste.roll, -1);
    if (ac.calc === "flat") {
      ac.value = Number(ac.flat);
      return;
    }
    Object.assign(ac, { equippedArmor: armor, equippedShield: shield });
    ac.armor = armor?.system.armor.value ?? 10;
    ac.dex =
      armor?.system.type.value === "heavy" ? 0 : Math.min(armor?.system.armor.dex ?? Infinity, this.abilities.dex.mod);
    ac.shield = shield?.system.armor.value ?? 0;
    ac.cover = Math.max(ac.cover, ...[...this.parent.statuses].map(id => statusEffects[id]?.coverBonus ?? 0));
    ac.base = bonus(armorClasses[ac.calc].formula ?? ac.formula);
    ac.bonus = bonus(ac.bonus);
    ac.min = bonus(ac.min);
    ac.value = Math.max(ac.min, ac.base + ac.shield + ac.bonus + ac.cover);
  }

  #prepareInitiative(bonus) {
    const { init, prof } = this.attributes;
    const { mod, checkBonus } = this.abilities[init.ability || "dex"];
    const alert = Boolean(this.parent.flags.dnd5e?.initiativeAlert);
    if (this.parent.hasConditionEffect("initiativeAdvantage")) lean(init.roll, 1);
    if (this.parent.hasConditionEffect("initiativeDisadvantage")) lean(init.roll, -1);
    init.mod = mod;
    init.prof = proficiency(prof, Number(alert && isModern()));
    init.total = mod + checkBonus + bonus(init.bonus) + init.prof.flat + (alert && !isModern() ? 5 : 0);
    init.score = 10 + init.total + 5 * init.roll.mode;
  }

  #prepareMovement(bonus) {
    const { movement } = this.attributes;
    const suffers = effect => this.parent.hasConditionEffect(effect);
    const slowing = this.parent.exhaustionPenalty("speed");
    for (const type of Object.keys(CONFIG.DND5E.movementTypes)) {
      const stopped = suffers("noMovement") || (type !== "walk" && suffers("crawl"));
      const speed = stopped ? 0 : Math.max(0, bonus(movement[type]) - slowing);
      movement[type] = speed && Math.max(0, speed + bonus(movement.bonus)) * (suffers("halfMovement") ? 0.5 : 1);
    }
    movement.speed = movement.walk;
  }

  #prepareHitPoints(bonus) {
    const { hp } = this.attributes;
    const max = hp.max ?? this.calculateMaxHitPoints?.(bonus) ?? 0;
    hp.max = Math.floor(this.parent.hasConditionEffect("halfHealth") ? max / 2 : max);
    hp.effectiveMax = Math.max(hp.max + hp.tempmax, 0);
    hp.value = Math.min(hp.value, hp.effectiveMax);
    hp.damage = hp.effectiveMax - hp.value;
    hp.pct = hp.effectiveMax && (100 * hp.value) / hp.effectiveMax;
  }

  async _preUpdate(changes, options) {
    const { getProperty, mergeObject, setProperty } = foundry.utils;
    if (this.attributes.hp.value <= 0 && getProperty(changes, "system.attributes.hp.value") > 0) {
      mergeObject(changes, { "system.attributes.death": { success: 0, failure: 0 } });
    }
    setProperty(options, "dnd5e.hp", { ...this.attributes.hp });
  }

  _onUpdate(changes, options, userId) {
    if (changes.system?.attributes?.hp) void this.parent._onHitPointsChanged(changes, options, userId);
  }
}
