import { ACTIVE_EFFECT_MODES as MODES } from "../const.mjs";
import { deepClone } from "../utils/objects.mjs";

export class DataModelValidationError extends Error {}

/** One property of a data model: how it is cleaned, validated, initialized, changed by effects and shown in a form. */
export class DataField {
  static hierarchical = false;
  static recursive = false;

  static get _defaults() {
    return {
      required: false,
      nullable: false,
      initial: undefined,
      readonly: false,
      gmOnly: false,
      label: "",
      hint: "",
    };
  }

  constructor(options = {}, { name, parent } = {}) {
    Object.assign(this, { options, name, parent });
    for (const [key, value] of Object.entries(this.constructor._defaults)) {
      this[key] = key in options ? options[key] : value;
    }
  }

  get fieldPath() {
    return [this.parent?.fieldPath, this.name].filterJoin(".");
  }

  getInitialValue(data) {
    if (typeof this.initial === "function") return this.initial(data);
    if (this.initial !== undefined) return deepClone(this.initial);
    if (!this.required) return undefined;
    return this.nullable ? null : this._emptyValue();
  }

  /** What a required, non-nullable field holds when it has no initial value. */
  _emptyValue() {}

  clean(value, options = {}) {
    if (value === null && this.nullable) return null;
    if (value === null || value === undefined) return this.getInitialValue(options.source);
    return this._cleanType(this._cast(value), options);
  }

  _cast(value) {
    return value;
  }
  _cleanType(value) {
    return value;
  }

  /** Returns an error describing what is wrong, or nothing. */
  validate(value, options = {}) {
    try {
      if (value === undefined && this.required) throw new Error("may not be undefined");
      if (value === null && !this.nullable) throw new Error("may not be null");
      if (value === undefined || value === null || this._validateSpecial(value)) return undefined;
      if (this._validateType(value, options) === false || this.options.validate?.(value, options) === false) {
        throw new Error(this.options.validationError ?? "is not a valid value");
      }
    } catch (error) {
      return error;
    }
  }

  _validateSpecial() {}
  _validateType() {}

  initialize(value) {
    return value;
  }
  toObject(value) {
    return value;
  }

  _getField(path) {
    return path.length ? undefined : this;
  }

  applyChange(value, model, change) {
    const mode = Object.keys(MODES).find(name => MODES[name] === change.mode) ?? "CUSTOM";
    return this[`_applyChange${mode.titleCase()}`](value, this._castChangeDelta(change.value), model, change);
  }

  _castChangeDelta(delta) {
    return this._cast(delta);
  }
  _applyChangeAdd(value, delta) {
    return value === undefined || value === null ? delta : value + delta;
  }
  _applyChangeMultiply(value) {
    return value;
  }
  _applyChangeOverride(value, delta) {
    return delta;
  }
  _applyChangeUpgrade(value) {
    return value;
  }
  _applyChangeDowngrade(value) {
    return value;
  }

  _applyChangeCustom(value, delta, model, change) {
    Hooks.call("applyActiveEffect", model, change, value, delta, {});
    return foundry.utils.getProperty(model, change.key);
  }

  toInput(config = {}) {
    config = { name: this.fieldPath, ...config };
    return config.input ? config.input(this, config) : this._toInput(config);
  }

  _toInput() {
    throw new Error(`${this.constructor.name} has no form input`);
  }

  toFormGroup(groupConfig = {}, inputConfig = {}) {
    return foundry.applications.fields.createFormGroup({
      ...groupConfig,
      label: groupConfig.label ?? this.label ?? this.fieldPath,
      hint: groupConfig.hint ?? this.hint,
      input: groupConfig.input ?? this.toInput(inputConfig),
    });
  }
}
