// Fields that only documents use.
import { EmbeddedCollection } from "../collections/embedded-collection.mjs";
import { randomID } from "../utils/misc.mjs";
import { deepClone } from "../utils/objects.mjs";
import { ArrayField, ObjectField } from "./container-fields.mjs";
import { StringField } from "./value-fields.mjs";

export class DocumentFlagsField extends ObjectField {}

export class DocumentOwnershipField extends ObjectField {
  static get _defaults() {
    return { ...super._defaults, initial: { default: 0 } };
  }
}

export class DocumentTypeField extends StringField {
  constructor(documentClass, options) {
    super({ required: true, choices: () => documentClass.TYPES, ...options });
  }
}

/** A document's `system` data, shaped by the model that a package registered for the document's type. */
export class TypeDataField extends ObjectField {
  static recursive = true;

  constructor(documentClass, options) {
    super(options);
    this.documentName = documentClass.documentName;
  }

  getModelForType(type) {
    return CONFIG[this.documentName].dataModels[type] ?? null;
  }
  getInitialValue(data) {
    return this._cleanType({}, { source: data });
  }

  _cleanType(value, options) {
    return this.getModelForType(options.source?.type)?.cleanData(value, { ...options, source: value }) ?? value;
  }

  _validateType(value, options = {}) {
    const model = this.getModelForType(options.source?.type);
    const error = model?.schema.validate(value, { ...options, source: value });
    if (error) throw error;
    if (!options.partial) model?.validateJoint(value);
  }

  initialize(value, document, options) {
    const Model = this.getModelForType(document._source.type);
    return Model ? new Model(value, { ...options, parent: document, checked: true }) : deepClone(value);
  }

  toObject(value) {
    return value.toObject?.(false) ?? deepClone(value);
  }
  migrateSource(source, data) {
    this.getModelForType(source.type)?.migrateDataSafe(data);
  }
}

/** An array of child documents. Each child migrates, cleans and validates itself when it is constructed. */
export class EmbeddedCollectionField extends ArrayField {
  static hierarchical = true;

  get model() {
    return this.element.implementation;
  }

  _cleanType(values) {
    return values.map(value => {
      const data = value.toObject?.() ?? value;
      data._id ??= randomID();
      return data;
    });
  }

  _validateType() {}
  migrateSource() {}
  _getField(path) {
    return path.length ? undefined : this;
  }
  toObject(collection) {
    return collection.toObject(false);
  }

  initialize(values, document, options) {
    const collection = (document.collections[this.name] ??= new EmbeddedCollection(this.name, document, this.model));
    collection.initialize(options);
    return collection;
  }
}
