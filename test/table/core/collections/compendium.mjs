import { DOCUMENT_OWNERSHIP_LEVELS as LEVELS } from "../const.mjs";
import { Collection } from "../utils/collection.mjs";
import { flattenObject, getProperty, mergeObject } from "../utils/objects.mjs";

/** A read-only pack. It holds the documents fetched so far; `index` lists them all. */
export class CompendiumCollection extends Collection {
  index = new Collection();
  folders = new Collection();
  apps = [];
  locked = true;
  #window;

  constructor({ index, ...metadata }) {
    super();
    this.metadata = metadata;
    this.#addToIndex(index);
  }

  get collection() {
    return this.metadata.id;
  }
  get title() {
    return this.metadata.label;
  }
  get documentName() {
    return this.metadata.type;
  }
  get documentClass() {
    return CONFIG[this.documentName].documentClass;
  }

  getUuid(id) {
    return `Compendium.${this.collection}.${this.documentName}.${id}`;
  }

  get visible() {
    return this.testUserPermission(game.user, "OBSERVER");
  }

  getUserLevel(user = game.user) {
    const roles = Object.entries(this.metadata.ownership ?? { PLAYER: "OBSERVER" });
    return Math.max(LEVELS.NONE, ...roles.filter(([role]) => user.hasRole(role)).map(([, level]) => LEVELS[level]));
  }

  testUserPermission(user, permission) {
    return user.isGM || this.getUserLevel(user) >= (LEVELS[permission] ?? permission);
  }

  render(force) {
    this.#window ??= new (this.applicationClass ?? foundry.applications.sidebar.apps.Compendium)({ collection: this });
    void this.#window.render({ force });
  }

  async getIndex({ fields = [] } = {}) {
    fields = [...fields, ...CONFIG[this.documentName].compendiumIndexFields];
    if (fields.length) this.#addToIndex(await game.socket.request("packIndex", { pack: this.collection, fields }));
    return this.index;
  }

  async getDocument(id) {
    if (!this.has(id)) await this.#load([id]);
    return this.get(id) ?? null;
  }

  /** `query` maps paths to wanted values; a path ending in "__in" takes a list. */
  async getDocuments(query = {}) {
    const tests = Object.entries(flattenObject(query)).map(([key, value]) =>
      key.endsWith("__in") ? [key.slice(0, -4), value] : [key, [value]],
    );
    const matches = source => tests.every(([path, values]) => values.includes(getProperty(source, path)));
    const index = await this.getIndex({ fields: tests.map(([path]) => path) });
    const ids = index.filter(matches).map(entry => entry._id);
    await this.#load(ids.filter(id => !this.has(id)));
    return ids.map(id => this.get(id));
  }

  async #load(ids) {
    for (const source of await game.socket.request("packDocuments", { pack: this.collection, ids })) {
      if (!this.has(source._id)) this.set(source._id, this.documentClass.fromSource(source, { pack: this.collection }));
    }
  }

  #addToIndex(entries) {
    for (const entry of entries) {
      this.index.set(entry._id, mergeObject(this.index.get(entry._id) ?? { uuid: this.getUuid(entry._id) }, entry));
    }
  }
}
