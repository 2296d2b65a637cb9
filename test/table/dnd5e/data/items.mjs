import { ActivitiesField } from "../activities/field.mjs";
import { proficiency } from "./creature.mjs";
import { creatureType, movement } from "./creature-schema.mjs";
import { count, currency, flag, formula, keys, number, schema, text } from "./fields.mjs";
import { activation, damage, duration, range, target, uses } from "./parts.mjs";

const described = () => ({
  description: schema({ value: text(), chat: text() }),
  identifier: text(),
  source: schema({ rules: text("2024"), book: text(), custom: text() }),
});

const usable = extra => ({ activities: new ActivitiesField(), uses: uses(extra), properties: keys() });
const category = (initial = "") => schema({ value: text(initial), subtype: text(), baseItem: text() });
const equippable = () => ({ equipped: flag(), attunement: text(), attuned: flag() });

const physical = () => ({
  ...described(),
  container: new foundry.data.fields.DocumentIdField(),
  identified: flag(true),
  price: schema({ value: number(0, { nullable: false, min: 0 }), denomination: text("gp") }),
  properties: keys(),
  quantity: count(1),
  rarity: text(),
  unidentified: schema({ name: text(), description: text() }),
  weight: schema({ value: number(0), units: text("lb") }),
});

class ItemData extends foundry.abstract.TypeDataModel {
  static defineSchema() {
    return described();
  }

  get magicAvailable() {
    return Boolean(this.properties?.has("mgc")) && (this.attuned || this.attunement !== "required");
  }

  get proficiencyMultiplier() {
    return this.proficient ?? 1;
  }

  /** Runs once the owner's values are known. */
  prepareFinalData() {
    this.prof = proficiency(this.parent.actor?.system.attributes?.prof ?? 0, this.proficiencyMultiplier);
  }
}

class PhysicalData extends ItemData {
  static defineSchema() {
    return physical();
  }

  prepareDerivedData() {
    const { price, identified, unidentified } = this;
    price.valueInGP = Math.floor(price.value / CONFIG.DND5E.currencies[price.denomination].conversion);
    if (!identified && unidentified.name) this.parent.name = unidentified.name;
  }
}

class WeaponData extends PhysicalData {
  static defineSchema() {
    return {
      ...physical(),
      ...usable(),
      ...equippable(),
      type: category("simpleM"),
      damage: schema({ base: damage(), versatile: damage() }),
      magicalBonus: formula(),
      mastery: text(),
      proficient: number(),
      range: schema({ value: number(), long: number(), reach: number(), units: text("ft") }),
    };
  }

  get attackType() {
    return CONFIG.DND5E.weaponTypeMap[this.type.value] ?? null;
  }
  get isVersatile() {
    return this.properties.has("ver");
  }

  get attackModes() {
    const has = key => this.properties.has(key);
    const allowed = {
      oneHanded: !has("two"),
      twoHanded: has("two") || has("ver"),
      offhand: has("lgt"),
      thrown: has("thr"),
    };
    return Object.entries(CONFIG.DND5E.attackModes).flatMap(([value, { label }]) =>
      allowed[value] ? { value, label } : [],
    );
  }

  get availableAbilities() {
    if (this.properties.has("fin") || this.type.value === "natural") return new Set(["str", "dex"]);
    return new Set([this.attackType === "ranged" ? "dex" : "str"]);
  }

  prepareDerivedData() {
    super.prepareDerivedData();
    if (this.attackType === "melee") this.range.reach ??= this.properties.has("rch") ? 10 : 5;
  }
}

class EquipmentData extends PhysicalData {
  static defineSchema() {
    const armor = schema({ value: number(), dex: number(), magicalBonus: formula() });
    return {
      ...physical(),
      ...usable(),
      ...equippable(),
      type: category(),
      armor,
      proficient: number(),
      strength: number(),
    };
  }

  get isArmor() {
    return this.type.value in CONFIG.DND5E.armorTypes;
  }

  prepareDerivedData() {
    super.prepareDerivedData();
    this.armor.base = this.armor.value;
    if (this.magicAvailable) this.armor.value += dnd5e.utils.simplifyBonus(this.armor.magicalBonus);
  }
}

class ConsumableData extends PhysicalData {
  static defineSchema() {
    return {
      ...physical(),
      ...usable({ autoDestroy: flag() }),
      ...equippable(),
      type: category("potion"),
      magicalBonus: formula(),
    };
  }
}

class ToolData extends PhysicalData {
  static defineSchema() {
    return {
      ...physical(),
      ...usable(),
      ...equippable(),
      type: category(),
      ability: text(),
      bonus: formula(),
      proficient: number(),
    };
  }
}

class LootData extends PhysicalData {
  static defineSchema() {
    return { ...physical(), type: category() };
  }
}

class ContainerData extends PhysicalData {
  static defineSchema() {
    return { ...physical(), ...equippable(), currency: currency() };
  }
}

class FeatData extends ItemData {
  static defineSchema() {
    return { ...described(), ...usable(), type: category(), requirements: text() };
  }
}

class SpellData extends ItemData {
  static defineSchema() {
    return {
      ...described(),
      ...usable(),
      ability: text(),
      activation: activation(),
      duration: duration(),
      level: count(1),
      materials: schema({ value: text(), consumed: flag(), cost: number(0) }),
      method: text(),
      prepared: count(),
      range: range(),
      school: text(),
      target: target(),
    };
  }

  get canScale() {
    return this.level > 0 && Boolean(CONFIG.DND5E.spellcasting[this.method]?.slots);
  }

  get scalingIncrease() {
    const { level, cr } = this.parent.actor?.system.details ?? {};
    return this.level === 0 ? Math.floor(((level || cr || 0) + 1) / 6) : null;
  }

  prepareDerivedData() {
    this.properties.add("mgc");
    this.duration.concentration = this.properties.has("concentration");
  }

  async _preCreate() {
    if (this.parent.actor && !this.method) this.parent.updateSource({ "system.method": "spell" });
  }
}

class ClassData extends ItemData {
  static defineSchema() {
    return {
      ...described(),
      levels: count(1),
      hd: schema({ denomination: text("d6"), spent: count() }),
      spellcasting: schema({ progression: text("none"), ability: text() }),
    };
  }

  prepareDerivedData() {
    Object.assign(this.hd, { max: this.levels, value: Math.max(0, this.levels - this.hd.spent) });
  }
}

class SubclassData extends ItemData {
  static defineSchema() {
    return { ...described(), classIdentifier: text() };
  }
}

class RaceData extends ItemData {
  static defineSchema() {
    return { ...described(), type: creatureType(), movement: movement() };
  }
}

export const itemModels = {
  background: ItemData,
  class: ClassData,
  consumable: ConsumableData,
  container: ContainerData,
  equipment: EquipmentData,
  feat: FeatData,
  loot: LootData,
  race: RaceData,
  spell: SpellData,
  subclass: SubclassData,
  tool: ToolData,
  weapon: WeaponData,
};
