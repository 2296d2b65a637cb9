// The groups of fields that both items and activities have.
import { count, flag, formula, keys, list, number, schema, text } from "./fields.mjs";

export const activation = extra => schema({ type: text("action"), value: number(), condition: text(), ...extra });
export const duration = extra => schema({ value: formula(), units: text("inst"), ...extra });
export const range = (extra, units = "self") => schema({ value: formula(), units: text(units), ...extra });

export const target = extra =>
  schema({
    template: schema({ type: text(), size: formula(), units: text("ft") }),
    affects: schema({ type: text(), count: formula() }),
    ...extra,
  });

export const uses = extra =>
  schema({
    spent: count(),
    max: formula(),
    recovery: list(schema({ period: text("lr"), type: text("recoverAll"), formula: formula() })),
    ...extra,
  });

export const damage = () => new foundry.data.fields.EmbeddedDataField(DamageData);

class DamageData extends foundry.abstract.DataModel {
  static defineSchema() {
    return {
      number: number(),
      denomination: number(),
      bonus: formula(),
      types: keys(),
      custom: schema({ enabled: flag(), formula: formula() }),
      scaling: schema({ mode: text(), number: number(1), formula: formula() }),
    };
  }

  get formula() {
    return this.scaledFormula(0);
  }

  scaledFormula(increase) {
    const steps = { whole: increase, half: Math.floor(increase / 2) }[this.scaling.mode] ?? 0;
    const dice = this.number && this.denomination && `${this.number}d${this.denomination}`;
    const plain = this.custom.enabled ? this.custom.formula : [dice, this.bonus].filterJoin(" + ");
    if (!steps) return plain;
    const scaled = plain.replace(/^\d+(?=d)/, base => Number(base) + steps * this.scaling.number);
    const extra =
      this.scaling.formula && new Roll(this.scaling.formula).alter(steps, 0, { multiplyNumeric: true }).formula;
    return [scaled, extra].filterJoin(" + ");
  }
}
