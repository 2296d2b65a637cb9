// Short names for the kinds of field that the schemas are made of.
import { mapValues } from "../utils.mjs";

const f = foundry.data.fields;

export const schema = (fields, options) => new f.SchemaField(fields, options);
export const text = (initial = "") => new f.StringField({ required: true, initial });
export const flag = (initial = false) => new f.BooleanField({ initial });
export const number = (initial = null, options) => new f.NumberField({ required: true, initial, ...options });
export const count = (initial = 0, options) => number(initial, { nullable: false, integer: true, min: 0, ...options });
export const list = element => new f.ArrayField(element);
export const keys = () => new f.SetField(new f.StringField());
export const mapping = (element, options) => new f.TypedObjectField(element, options);
export const object = () => new f.ObjectField();
export const link = Document => new f.ForeignDocumentField(Document);
export const formula = (initial = "") => new FormulaField({ required: true, initial });

/** The same field under each key of a table. */
export const each = (table, field) => schema(mapValues(table, field));
export const currency = () => each(CONFIG.DND5E.currencies, () => count());
export const rollOptions = () => schema({ min: number(), max: number(), mode: new AdvantageModeField({ initial: 0 }) });

/** An effect on a formula writes a longer formula. */
export class FormulaField extends f.StringField {
  _applyChangeAdd(value, delta) {
    return value ? `${value} ${delta.startsWith("-") ? "-" : "+"} ${delta.replace(/^[+-]\s*/, "")}` : delta;
  }
  _applyChangeMultiply(value, delta) {
    return value && `(${value}) * ${delta}`;
  }
  _applyChangeUpgrade(value, delta) {
    return value ? `max(${value}, ${delta})` : delta;
  }
  _applyChangeDowngrade(value, delta) {
    return value ? `min(${value}, ${delta})` : delta;
  }
}

/** By `roll` object, every source of advantage (1) and disadvantage (-1), since one of each cancels any number. */
const leanings = new WeakMap();
const overridden = new WeakSet();
const leaningsOf = roll => leanings.get(roll) ?? [roll.mode];

/** Add a source of advantage or disadvantage to a `roll` object. */
export function lean(roll, mode) {
  if (overridden.has(roll)) return roll.mode;
  const all = [...leaningsOf(roll), mode];
  leanings.set(roll, all);
  return (roll.mode = all.includes(1) - all.includes(-1));
}

export function combineModes(...rolls) {
  const all = rolls.filter(Boolean).flatMap(leaningsOf);
  return { advantage: all.includes(1), disadvantage: all.includes(-1) };
}

const rollOf = (model, { key }) => foundry.utils.getProperty(model, key.replace(/\.mode$/, ""));

class AdvantageModeField extends f.NumberField {
  _applyChangeAdd(value, delta, model, change) {
    const roll = rollOf(model, change);
    return roll ? lean(roll, delta) : delta;
  }

  _applyChangeOverride(value, delta, model, change) {
    const roll = rollOf(model, change) ?? {};
    leanings.delete(roll);
    overridden.add(roll);
    return delta;
  }
}
