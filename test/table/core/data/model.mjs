import { deepClone, diffObject, expandObject, isDeletionKey, isEmpty, isPlainObject } from "../utils/objects.mjs";
import { applyChanges, asReplacements, overwrite } from "./changes.mjs";
import { defineValue, SchemaField } from "./container-fields.mjs";
import { DataModelValidationError } from "./field.mjs";

const schemas = new WeakMap();

/** Data with a schema. `_source` is what is stored; the model's own properties are derived from it. */
export class DataModel {
  static LOCALIZATION_PREFIXES = [];

  /** `checked` says that the parent has already migrated, cleaned and validated this data. */
  constructor(data = {}, { parent = null, strict = true, checked = false, ...options } = {}) {
    Object.defineProperty(this, "parent", { value: parent, configurable: true });
    const source = checked ? data : this._initializeSource(data, { parent, strict, ...options });
    Object.defineProperty(this, "_source", { value: source });
    this._configure(options);
    if (!checked) this.validate({ strict, fallback: !strict });
    this._initialize({ strict });
  }

  static defineSchema() {
    throw new Error(`The ${this.name} subclass of DataModel must define its schema`);
  }

  static get schema() {
    if (!schemas.has(this)) schemas.set(this, new SchemaField(this.defineSchema()));
    return schemas.get(this);
  }

  get schema() {
    return this.constructor.schema;
  }

  static cleanData(source = {}, options = {}) {
    return this.schema.clean(source, options);
  }
  static shimData(data) {
    return data;
  }
  static validateJoint() {}
  static fromSource(source, options) {
    return new this(source, { strict: false, ...options });
  }
  static fromJSON(json) {
    return this.fromSource(JSON.parse(json));
  }
  static *_initializationOrder() {
    yield* this.schema.entries();
  }

  static migrateData(source) {
    this.schema.migrateSource(source, source);
    return source;
  }

  static migrateDataSafe(source) {
    try {
      this.migrateData(source);
    } catch (error) {
      console.warn(`Failed data migration for ${this.name}`, error);
    }
    return source;
  }

  _initializeSource(data) {
    if (data instanceof DataModel) data = data.toObject();
    if (Object.keys(data).some(key => key.includes("."))) data = expandObject(data);
    const { constructor: Model } = this;
    return Model.shimData(Model.cleanData(Model.migrateDataSafe(data)));
  }

  _configure() {}

  _initialize(options = {}) {
    for (const [name, field] of this.constructor._initializationOrder()) {
      if (field) defineValue(this, name, field.initialize(this._source[name], this, options));
    }
  }

  /** Throw away derived values and start again from the source. */
  reset() {
    this._initialize({ strict: false });
  }

  /** Validate the source, or only the top-level properties in `changes`. */
  validate({ changes, strict = true, fallback = false } = {}) {
    const source = { ...this._source, ...changes };
    try {
      const error = this.schema.validate(changes ?? this._source, { source, fallback, partial: Boolean(changes) });
      if (error) throw error;
      this.constructor.validateJoint(source);
      return true;
    } catch (cause) {
      const error = new DataModelValidationError(`${this.constructor.name} validation errors: ${cause.message}`);
      if (strict) throw error;
      console.warn(error.message);
      return false;
    }
  }

  /** Change the source on this client only. Returns what differed. */
  updateSource(changes = {}, { dryRun = false, recursive = true } = {}) {
    changes = recursive ? this.cleanChanges(changes) : asReplacements(this.cleanChanges(changes));

    // Work on a copy of the properties being changed, so that a refused change leaves no mark.
    const keys = Object.keys(changes).map(key => (isDeletionKey(key) ? key.slice(2) : key));
    const next = Object.fromEntries(keys.map(key => [key, deepClone(this._source[key])]));
    applyChanges(next, changes, this.documentName);
    const source = { ...this._source, ...next };
    for (const key of keys) next[key] = this.schema.get(key).clean(next[key], { source });
    this.validate({ changes: next });

    const diff = describeChange(this._source, next, changes);
    if (dryRun || isEmpty(diff)) return diff;
    overwrite(this._source, { ...this._source, ...next });
    this.reset();
    return diff;
  }

  /** An expanded copy of some changes, cast to the schema's types, without unknown keys. */
  cleanChanges(changes) {
    const expanded = expandObject(changes instanceof DataModel ? changes.toObject() : changes);
    const source = { ...this._source, type: expanded.type ?? this._source.type };
    return this.constructor.cleanData(expanded, { partial: true, source });
  }

  clone(changes = {}, context = {}) {
    const data = applyChanges(this.toObject(), expandObject(changes), this.documentName);
    return new this.constructor(data, { parent: this.parent, ...context });
  }

  toObject(source = true) {
    return source ? deepClone(this._source) : this.schema.toObject(this);
  }
  toJSON() {
    return this.toObject();
  }
}

/** The change that turns `before` into `after`, keeping the deletions and replacements that were asked for. */
function describeChange(before, after, asked) {
  const diff = deepClone(diffObject(before, after));
  for (const [key, value] of Object.entries(asked)) {
    const name = key.slice(2);
    if (key.startsWith("-=")) {
      if (before[name] !== undefined && after[name] === undefined) diff[key] = null;
    } else if (key.startsWith("==")) {
      delete diff[name];
      diff[key] = deepClone(after[name]);
    } else if ([value, before[key], after[key]].every(isPlainObject)) {
      const nested = describeChange(before[key], after[key], value);
      if (!isEmpty(nested)) diff[key] = nested;
    }
  }
  for (const key of Object.keys(diff)) if (diff[key] === undefined) delete diff[key];
  return diff;
}

/** The `system` data of one document type. It takes part in its document's preparation and life cycle. */
export class TypeDataModel extends DataModel {
  static get schema() {
    return Object.assign(super.schema, { name: "system" });
  }

  /** The package that declared this type. */
  get modelProvider() {
    const { documentName, _source: { type } = {} } = this.parent ?? {};
    return [game.system, ...game.modules].find(provider => provider.subtypes(documentName).includes(type)) ?? null;
  }

  prepareBaseData() {}
  prepareDerivedData() {}
  async toEmbed() {
    return null;
  }
  async _preCreate() {}
  async _preUpdate() {}
  async _preDelete() {}
  _onCreate() {}
  _onUpdate() {}
  _onDelete() {}
}
