// Fields that hold a single value.
import * as inputs from "../applications/inputs.mjs";
import { Color } from "../utils/color.mjs";
import { isValidId } from "../utils/misc.mjs";
import { DataField } from "./field.mjs";

const choicesOf = field => (typeof field.choices === "function" ? field.choices() : field.choices);

function assertChoice(field, value) {
  const choices = choicesOf(field);
  if (!choices || (Array.isArray(choices) ? choices.includes(value) : value in choices)) return;
  throw new Error(`${value} is not a valid choice`);
}

/** A select for a field with a fixed set of values; nothing for any other field. */
function selectFor(field, config) {
  const choices = config.choices ?? choicesOf(field);
  if (!choices && !config.options) return undefined;
  const options = config.options ?? inputs.optionsFromChoices(choices, config);
  const mayBeBlank = field.blank || field.nullable || !field.required;
  const needsBlank = mayBeBlank && !options.some(option => option.value === "");
  return inputs.createSelectInput({ blank: needsBlank ? "" : undefined, ...config, options });
}

export class AnyField extends DataField {
  static get _defaults() {
    return { ...super._defaults, nullable: true };
  }
}

export class BooleanField extends DataField {
  static get _defaults() {
    return { ...super._defaults, required: true, initial: false };
  }

  _cast(value) {
    return typeof value === "string" ? value === "true" : Boolean(value);
  }
  _validateType(value) {
    if (typeof value !== "boolean") throw new Error("must be a boolean");
  }
  _applyChangeAdd(value, delta) {
    return value || delta;
  }
  _applyChangeMultiply(value, delta) {
    return value && delta;
  }
  _applyChangeUpgrade(value, delta) {
    return value || delta;
  }
  _applyChangeDowngrade(value, delta) {
    return value && delta;
  }
  _toInput(config) {
    return inputs.createCheckboxInput(config);
  }
}

export class NumberField extends DataField {
  static get _defaults() {
    return {
      ...super._defaults,
      nullable: true,
      min: undefined,
      max: undefined,
      step: undefined,
      integer: false,
      positive: false,
      choices: undefined,
    };
  }

  constructor(options = {}, context) {
    super(options, context);
    if (this.choices) this.nullable = options.nullable ?? false;
  }

  clean(value, options) {
    return super.clean(value === "" && this.nullable ? null : value, options);
  }
  _cast(value) {
    return Number(value);
  }

  _cleanType(value) {
    if (this.integer) value = Math.round(value);
    if (this.step) value = value.toNearest(this.step);
    return Math.clamp(value, this.min ?? -Infinity, this.max ?? Infinity);
  }

  _validateType(value) {
    if (!Number.isFinite(value)) throw new Error("must be a finite number");
    if (this.positive && value <= 0) throw new Error("must be a positive number");
    assertChoice(this, value);
  }

  _applyChangeMultiply(value, delta) {
    return value * delta;
  }
  _applyChangeUpgrade(value, delta) {
    return delta > value ? delta : value;
  }
  _applyChangeDowngrade(value, delta) {
    return delta < value ? delta : value;
  }

  _toInput(config) {
    const { min, max, step = this.integer ? 1 : "any" } = this;
    return (
      selectFor(this, { ...config, dataset: { dtype: "Number", ...config.dataset } }) ??
      inputs.createNumberInput({ min, max, step, ...config })
    );
  }
}

export class AlphaField extends NumberField {
  static get _defaults() {
    return { ...super._defaults, required: true, nullable: false, initial: 1, min: 0, max: 1 };
  }
}

export class AngleField extends NumberField {
  static get _defaults() {
    return { ...super._defaults, required: true, nullable: false, initial: 0 };
  }
}

export class IntegerSortField extends NumberField {
  static get _defaults() {
    return { ...super._defaults, required: true, nullable: false, integer: true, initial: 0 };
  }
}

export class StringField extends DataField {
  static get _defaults() {
    return { ...super._defaults, blank: true, trim: true, choices: undefined };
  }

  constructor(options = {}, context) {
    super(options, context);
    if (this.choices) this.blank = options.blank ?? false;
  }

  getInitialValue(data) {
    return this.initial === undefined && this.required && this.blank ? "" : super.getInitialValue(data);
  }

  clean(value, options) {
    if (typeof value === "string" && this.trim) value = value.trim();
    return super.clean(value === "" && !this.blank ? null : value, options);
  }

  _cast(value) {
    return String(value);
  }

  _validateSpecial(value) {
    if (value === "" && !this.blank) throw new Error("may not be a blank string");
    return value === "";
  }

  _validateType(value) {
    if (typeof value !== "string") throw new Error("must be a string");
    assertChoice(this, value);
  }

  _toInput(config) {
    return selectFor(this, config) ?? inputs.createTextInput(config);
  }
}

export class HTMLField extends StringField {
  static get _defaults() {
    return { ...super._defaults, required: true };
  }

  _toInput(config) {
    return inputs.createTextareaInput(config);
  }
}

/** A string that is null until it is set. */
class OptionalStringField extends StringField {
  static get _defaults() {
    return { ...super._defaults, nullable: true, blank: false, initial: null };
  }
}

export class FilePathField extends OptionalStringField {}

export class ColorField extends OptionalStringField {
  _cast(value) {
    return typeof value === "string" ? value : Color.from(value).css;
  }
  initialize(value) {
    return value ? Color.from(value) : value;
  }
  toObject(value) {
    return value?.css ?? value;
  }
}

export class JSONField extends OptionalStringField {
  _cast(value) {
    return typeof value === "string" ? value : JSON.stringify(value);
  }
  initialize(value) {
    return typeof value === "string" ? JSON.parse(value) : value;
  }
  toObject(value) {
    return JSON.stringify(value);
  }
}

export class DocumentIdField extends OptionalStringField {
  static get _defaults() {
    return { ...super._defaults, required: true, readonly: true };
  }

  _cast(value) {
    return value._id ?? String(value);
  }
  _validateType(value) {
    if (!isValidId(value)) throw new Error("must be a valid 16-character alphanumeric ID");
  }
}

export class DocumentUUIDField extends OptionalStringField {
  static get _defaults() {
    return { ...super._defaults, required: true, type: undefined, embedded: undefined };
  }
}

/** Stores an id; reads as the world document with that id. */
export class ForeignDocumentField extends DocumentIdField {
  static get _defaults() {
    return { ...super._defaults, readonly: false, idOnly: false };
  }

  constructor(model, options, context) {
    super(options, context);
    this.model = model;
  }

  initialize(value, model) {
    if (this.idOnly) return value;
    return () => (model?.pack ? null : (game.collections.get(this.model.documentName)?.get(value) ?? null));
  }

  toObject(value) {
    return value?._id ?? value;
  }
}
