import { BASE_DOCUMENT_TYPE, DOCUMENT_OWNERSHIP_LEVELS as LEVELS } from "../const.mjs";
import { EMBEDDED } from "../data/changes.mjs";
import { DataModel } from "../data/model.mjs";
import { Hooks } from "../hooks.mjs";
import { getProperty } from "../utils/objects.mjs";
import * as database from "./database.mjs";
import { canModify, ownershipLevel } from "./permissions.mjs";

const findActor = id => game.actors.get(id)?._source;

/** A data model that is kept in the database. */
export class Document extends DataModel {
  /** Subclasses give `name` and `collection`, and `coreTypes` if they have subtypes. */
  static metadata = {};

  static get documentName() {
    return this.metadata.name;
  }
  static get collectionName() {
    return this.metadata.collection;
  }
  static get implementation() {
    return CONFIG[this.documentName].documentClass;
  }
  static get hasTypeData() {
    return "coreTypes" in this.metadata;
  }

  static get TYPES() {
    const declared = [game.system, ...game.modules].flatMap(provider => provider.subtypes(this.documentName));
    return [...(this.metadata.coreTypes ?? [BASE_DOCUMENT_TYPE]), ...declared];
  }

  static get(id) {
    return game.collections.get(this.documentName)?.get(id) ?? null;
  }

  _configure({ pack = null } = {}) {
    Object.defineProperties(this, {
      pack: { value: this.parent?.pack ?? pack },
      collections: { value: {} },
      apps: { value: {} },
      _initializing: { value: false, writable: true },
      _sheet: { value: null, writable: true },
    });
  }

  /* Identity */

  get id() {
    return this._id;
  }
  get documentName() {
    return this.constructor.documentName;
  }
  get collectionName() {
    return this.constructor.collectionName;
  }
  get parentCollection() {
    return this.parent ? this.collectionName : null;
  }
  get isEmbedded() {
    return Boolean(this.parent);
  }
  get inCompendium() {
    return Boolean(this.pack);
  }
  get compendium() {
    return game.packs.get(this.pack);
  }
  get link() {
    return `@UUID[${this.uuid}]{${this.name}}`;
  }

  get collection() {
    return this.parent
      ? this.parent[this.collectionName]
      : (this.compendium ?? game.collections.get(this.documentName));
  }

  get uuid() {
    const prefix = this.parent?.uuid ?? (this.pack && `Compendium.${this.pack}`);
    return [prefix, this.documentName, this._source._id].filterJoin(".");
  }

  getRelativeUUID(relative) {
    if (this.parent === relative) return `.${this.documentName}.${this.id}`;
    return this.collection === relative.collection ? `.${this.id}` : this.uuid;
  }

  /* Preparation */

  /** `system` comes last, because its fields may point into the document's embedded collections. */
  static *_initializationOrder() {
    yield* this.schema
      .entries()
      .partition(([name]) => name === "system")
      .flat();
  }

  /** A child that is initialized along with its parent is prepared by that parent. */
  _initialize(options) {
    this._initializing = true;
    try {
      super._initialize(options);
    } finally {
      this._initializing = false;
    }
    if (game._documentsReady && !this.parent?._initializing) this._safePrepareData();
  }

  _safePrepareData() {
    try {
      this.prepareData();
    } catch (error) {
      Hooks.onError("Document#prepareData", error, { msg: `Failed data preparation for ${this.uuid}` });
    }
  }

  prepareData() {
    this.system?.prepareBaseData?.();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    this.system?.prepareDerivedData?.();
    this.prepareDerivedData();
  }

  prepareBaseData() {}
  prepareDerivedData() {}

  prepareEmbeddedDocuments() {
    for (const collection of Object.values(this.collections)) collection.forEach(child => child._safePrepareData());
  }

  /* Permissions */

  get _chain() {
    return [...(this.parent?._chain ?? []), { type: this.documentName, source: this._source }];
  }
  get permission() {
    return game.user.isGM ? LEVELS.OWNER : this.getUserLevel(game.user);
  }
  get isOwner() {
    return this.testUserPermission(game.user, "OWNER");
  }
  get limited() {
    return this.testUserPermission(game.user, "LIMITED", { exact: true });
  }
  get visible() {
    return this.testUserPermission(game.user, "LIMITED");
  }
  get hasPlayerOwner() {
    return game.users.some(user => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

  getUserLevel(user = game.user) {
    return this.pack ? this.compendium.getUserLevel(user) : ownershipLevel(user._source, this._chain, findActor);
  }

  testUserPermission(user, permission, { exact = false } = {}) {
    const level = user.isGM ? LEVELS.OWNER : this.getUserLevel(user);
    const wanted = LEVELS[permission] ?? permission;
    return exact ? level === wanted : level >= wanted;
  }

  canUserModify(user, action, changes = {}) {
    return canModify(user._source, action, this._chain, changes, findActor);
  }

  /* Database operations */

  static createDocuments(data = [], options = {}) {
    return database.create(this.implementation, data, options);
  }
  static updateDocuments(updates = [], options = {}) {
    return database.update(this.implementation, updates, options);
  }
  static deleteDocuments(ids = [], options = {}) {
    return database.remove(this.implementation, ids, options);
  }

  static async create(data, options) {
    const created = await this.implementation.createDocuments([data].flat(), options);
    return Array.isArray(data) ? created : created[0];
  }

  async update(changes = {}, options = {}) {
    const context = { ...options, parent: this.parent, pack: this.pack };
    return (await this.constructor.updateDocuments([{ ...changes, _id: this.id }], context))[0];
  }

  async delete(options = {}) {
    return (await this.constructor.deleteDocuments([this.id], { ...options, parent: this.parent, pack: this.pack }))[0];
  }

  clone(changes = {}, { save = false, keepId = false, addSource = false, ...context } = {}) {
    changes = { ...changes };
    if (!keepId) changes._id = null;
    if (addSource) changes["_stats.duplicateSource"] = this.uuid;
    context = { parent: this.parent, pack: this.pack, ...context };
    const copy = super.clone(changes, { strict: false, ...context });
    return save ? this.constructor.create(copy, { ...context, keepId }) : copy;
  }

  getEmbeddedCollection(name) {
    const collection = this.collections[EMBEDDED[this.documentName]?.[name] ?? name];
    if (!collection)
      throw new Error(`${name} is not a valid embedded Document within the ${this.documentName} Document`);
    return collection;
  }

  getEmbeddedDocument(name, id, options) {
    return this.getEmbeddedCollection(name).get(id, options);
  }

  async createEmbeddedDocuments(name, data, options) {
    return this.getEmbeddedCollection(name).documentClass.createDocuments(data, { ...options, parent: this });
  }

  async updateEmbeddedDocuments(name, updates, options) {
    return this.getEmbeddedCollection(name).documentClass.updateDocuments(updates, { ...options, parent: this });
  }

  async deleteEmbeddedDocuments(name, ids, options) {
    return this.getEmbeddedCollection(name).documentClass.deleteDocuments(ids, { ...options, parent: this });
  }

  /* Flags */

  getFlag(scope, key) {
    assertScope(scope);
    return getProperty(this.flags[scope], key);
  }

  async setFlag(scope, key, value) {
    assertScope(scope);
    return this.update({ flags: { [scope]: { [key]: value } } });
  }

  async unsetFlag(scope, key) {
    assertScope(scope);
    return this.update({ [`flags.${scope}.${key.replace(/[^.]+$/, "-=$&")}`]: null });
  }

  /* Life cycle. The _pre methods run on the acting client alone; the _on methods run on every client. */

  async _preCreate(data, options, user) {
    return this.system?._preCreate?.(data, options, user);
  }
  async _preUpdate(changes, options, user) {
    return this.system?._preUpdate?.(changes, options, user);
  }
  async _preDelete(options, user) {
    return this.system?._preDelete?.(options, user);
  }

  _onCreate(data, options, userId) {
    this.system?._onCreate?.(data, options, userId);
    if (options.renderSheet && userId === game.userId) this.sheet?.render({ force: true });
  }

  _onUpdate(changes, options, userId) {
    this.system?._onUpdate?.(changes, options, userId);
    if (options.render !== false)
      this.render(false, { renderContext: `update${this.documentName}`, renderData: changes });
  }

  _onDelete(options, userId) {
    this.system?._onDelete?.(options, userId);
    for (const app of Object.values(this.apps)) app.close();
  }

  static async _preCreateOperation() {}
  static async _preUpdateOperation() {}
  static async _preDeleteOperation() {}
  static async _onCreateOperation() {}
  static async _onUpdateOperation() {}
  static async _onDeleteOperation() {}

  _onCreateDescendantDocuments(...args) {
    this._onDescendantChange("create", ...args);
  }
  _onUpdateDescendantDocuments(...args) {
    this._onDescendantChange("update", ...args);
  }
  _onDeleteDescendantDocuments(...args) {
    this._onDescendantChange("delete", ...args);
  }

  _onDescendantChange(action, parent, collection, documents, data, options) {
    if (options.render !== false) this.render(false, { renderContext: `${action}${collection}`, renderData: data });
  }

  /* Display */

  get sheet() {
    const Sheet = foundry.applications.apps.DocumentSheetConfig.getSheetClass(this);
    return (this._sheet ??= Sheet ? new Sheet({ document: this }) : null);
  }

  render(force = false, options = {}) {
    for (const app of Object.values(this.apps)) app.render({ ...options, force });
  }

  _onClickDocumentLink() {
    return this.sheet?.render({ force: true });
  }

  toDragData() {
    return { type: this.documentName, uuid: this.uuid };
  }
  static async fromDropData({ data, uuid }) {
    return data ? new this.implementation(data) : fromUuid(uuid);
  }

  toAnchor({ name = this.name, dataset, ...options } = {}) {
    return CONFIG.ux.TextEditor.createAnchor({
      ...options,
      name,
      classes: ["content-link"],
      dataset: { link: "", uuid: this.uuid, ...dataset },
    });
  }
}

function assertScope(scope) {
  if (["core", "world", game.system.id].includes(scope) || game.modules.get(scope)?.active) return;
  throw new Error(`Flag scope "${scope}" is not valid or not currently active`);
}
