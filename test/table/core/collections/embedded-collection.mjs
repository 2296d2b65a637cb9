import { overwrite } from "../data/changes.mjs";
import { Collection } from "../utils/collection.mjs";

/** The children of one type within a document, kept in step with an array in that document's source. */
export class EmbeddedCollection extends Collection {
  invalidDocumentIds = new Set();

  constructor(name, model, documentClass) {
    super();
    Object.assign(this, { name, model, documentClass });
  }

  get _source() {
    return this.model._source[this.name];
  }
  get documentName() {
    return this.documentClass.documentName;
  }

  get documentsByType() {
    const byType = Object.fromEntries(this.documentClass.TYPES.map(type => [type, []]));
    for (const document of this) byType[document.type]?.push(document);
    return byType;
  }

  /** Children that are still in the source keep their identity. */
  initialize(options) {
    const previous = new Map(this.entries());
    this.clear();
    for (const [i, data] of this._source.entries()) {
      let document = previous.get(data._id);
      if (document && document._source !== data) overwrite(document._source, document.constructor.cleanData(data));
      if (document) document._initialize(options);
      else document = new this.documentClass(data, { ...options, parent: this.model });
      this._source[i] = document._source;
      this.set(document.id, document);
    }
  }

  add(document) {
    this._source.push(document._source);
    this.set(document.id, document);
  }

  delete(id) {
    this._source.findSplice(data => data._id === id);
    return super.delete(id);
  }

  toObject(source = true) {
    return this.map(document => document.toObject(source));
  }
}
