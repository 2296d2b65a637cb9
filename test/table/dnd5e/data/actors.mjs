import { sum } from "../utils.mjs";
import { CreatureData, proficiencyBonus } from "./creature.mjs";
import { creatureSchema, creatureType } from "./creature-schema.mjs";
import { count, currency, flag, formula, keys, link, list, number, schema, text } from "./fields.mjs";

export class CharacterData extends CreatureData {
  static defineSchema() {
    const resource = () => schema({ value: count(), max: count(), sr: flag(), lr: flag(), label: text() });
    return {
      ...creatureSchema({
        attributes: { hp: { bonuses: schema({ level: formula(), overall: formula() }) }, inspiration: flag() },
        details: { originalClass: text(), xp: schema({ value: count() }) },
        traits: { weaponProf: schema({ value: keys() }), armorProf: schema({ value: keys() }) },
      }),
      resources: schema({ primary: resource(), secondary: resource(), tertiary: resource() }),
    };
  }

  get isCharacter() {
    return true;
  }

  prepareBaseData() {
    super.prepareBaseData();
    const [species = null] = this.parent.itemTypes.race;
    this.attributes.prof = proficiencyBonus(this.details.level);
    this.details.race = species;
    this.details.type = species?.system.type ?? { value: "humanoid", subtype: "" };
  }

  prepareDerivedData() {
    const classes = this.parent.itemTypes.class;
    const dice = classes.map(item => item.system.hd);
    const bySize = {};
    for (const { denomination, value } of dice) bySize[denomination] = (bySize[denomination] ?? 0) + value;
    const [value, max] = ["value", "max"].map(key => sum(dice.map(hd => hd[key])));
    this.attributes.hd = { value, max, bySize, classes: new Set(classes) };
    super.prepareDerivedData();
  }

  /** For a character with no maximum typed in. There is no advancement here, so levels give their average. */
  calculateMaxHitPoints(bonus) {
    const { level, overall } = this.attributes.hp.bonuses;
    const classes = this.parent.itemTypes.class.map(({ system }) => [
      Number(system.hd.denomination.slice(1)),
      system.levels,
    ]);
    const firstLevelExtra = classes.length ? classes[0][0] / 2 - 1 : 0;
    const fromDice = firstLevelExtra + sum(classes.map(([faces, levels]) => (faces / 2 + 1) * levels));
    return fromDice + (this.abilities.con.mod + bonus(level)) * this.details.level + bonus(overall);
  }

  async _preCreate() {
    this.parent.updateSource({ prototypeToken: { actorLink: true, disposition: CONST.TOKEN_DISPOSITIONS.FRIENDLY } });
  }
}

export class NPCData extends CreatureData {
  static defineSchema() {
    const pool = () => schema({ max: count(), spent: count() });
    return {
      ...creatureSchema({
        attributes: { hp: { formula: formula() }, hd: schema({ spent: count() }), spell: schema({ level: count() }) },
        details: { cr: number(1), type: creatureType() },
        traits: { important: flag() },
      }),
      resources: schema({
        legact: pool(),
        legres: pool(),
        lair: schema({ value: flag(), initiative: number(), inside: flag() }),
      }),
      source: schema({ rules: text("2024") }),
    };
  }

  get isNPC() {
    return true;
  }

  prepareBaseData() {
    super.prepareBaseData();
    const { hd, hp } = this.attributes;
    const [, dice = 0, faces = CONFIG.DND5E.actorSizes[this.traits.size].hitDie] =
      hp.formula.match(/(\d+)d(\d+)/) ?? [];
    Object.assign(hd, { max: Number(dice), denomination: Number(faces), value: Math.max(0, dice - hd.spent) });
    this.attributes.prof = proficiencyBonus(Math.max(this.details.cr, this.details.level, 1));
  }

  prepareDerivedData() {
    super.prepareDerivedData();
    for (const pool of [this.resources.legact, this.resources.legres]) {
      Object.assign(pool, { value: Math.max(0, pool.max - pool.spent), lr: true });
    }
  }

  async recoverCombatUses(periods, results) {
    if (!this.resources.legact.max || !periods.some(period => ["encounter", "turnEnd"].includes(period))) return;
    results.actor["system.resources.legact.spent"] = 0;
  }
}

/** Only there so that a world can hold an actor that has hit points but is not a creature. */
export class VehicleData extends foundry.abstract.TypeDataModel {
  static defineSchema() {
    const hp = schema({ value: number(), max: number(), temp: number(0), tempmax: number(0) });
    return { attributes: schema({ hp, ac: schema({ flat: number() }) }), currency: currency() };
  }

  get isVehicle() {
    return true;
  }

  prepareDerivedData() {
    const { ac, hp } = this.attributes;
    ac.value = ac.flat;
    hp.effectiveMax = hp.max + hp.tempmax;
    hp.damage = hp.effectiveMax - hp.value;
  }
}

export class GroupData extends foundry.abstract.TypeDataModel {
  static defineSchema() {
    return {
      attributes: schema({}),
      currency: currency(),
      description: schema({ full: text(), summary: text() }),
      members: list(schema({ actor: link(foundry.documents.BaseActor) })),
    };
  }

  get isGroup() {
    return true;
  }
  get creatures() {
    return this.members.map(({ actor }) => actor).filter(actor => actor?.system.isCreature);
  }
  get playerCharacters() {
    return this.creatures.filter(actor => actor.system.isCharacter);
  }
  get level() {
    const levels = this.playerCharacters.map(actor => actor.system.details.level);
    return levels.length && Math.round(sum(levels) / levels.length);
  }

  prepareBaseData() {
    this.members = this.members.filter(({ actor }) => actor);
    Object.defineProperty(this.members, "ids", { value: new Set(this.members.map(({ actor }) => actor.id)) });
  }

  async addMember({ id }) {
    if (this.members.ids.has(id)) return this.parent;
    return this.parent.update({ "system.members": [...this._source.members, { actor: id }] });
  }

  async removeMember(actor) {
    const members = this._source.members.filter(member => member.actor !== (actor.id ?? actor));
    return this.parent.update({ "system.members": members });
  }

  async _preCreate() {
    this.parent.updateSource({ "prototypeToken.actorLink": true });
  }
}
