import { expandObject } from "../utils/objects.mjs";
import { ApplicationV2 } from "./application.mjs";

export class DocumentSheetV2 extends ApplicationV2 {
  static DEFAULT_OPTIONS = {
    id: "{id}",
    classes: ["sheet"],
    tag: "form",
    viewPermission: "LIMITED",
    editPermission: "OWNER",
    form: {
      handler(event, form, formData, { updateData, ...options } = {}) {
        if (!this.isEditable) return undefined;
        return this._processSubmitData(
          event,
          form,
          this._prepareSubmitData(event, form, formData, updateData),
          options,
        );
      },
    },
  };

  _initializeApplicationOptions(options) {
    const uniqueId = `${this.constructor.name}-${options.document.uuid.replaceAll(".", "-")}`;
    return { ...super._initializeApplicationOptions(options), uniqueId };
  }

  get document() {
    return this.options.document;
  }
  get title() {
    return this.document.name;
  }
  get isVisible() {
    return this.document.testUserPermission(game.user, this.options.viewPermission);
  }
  get isEditable() {
    return !this.document.pack && this.document.testUserPermission(game.user, this.options.editPermission);
  }

  _canRender() {
    if (!this.isVisible) ui.notifications.warn(`You do not have permission to view ${this.title}.`);
    return this.isVisible;
  }

  async _prepareContext(options) {
    const { document, isEditable: editable, id: rootId } = this;
    const context = {
      document,
      editable,
      rootId,
      source: document._source,
      fields: document.schema.fields,
      user: game.user,
    };
    return { ...(await super._prepareContext(options)), ...context };
  }

  async _onFirstRender() {
    this.document.apps[this.id] = this;
  }
  async _onRender() {
    if (!this.isEditable) this._toggleDisabled(true);
  }
  _onClose() {
    delete this.document.apps[this.id];
  }

  _toggleDisabled(disabled) {
    for (const input of this.window.content.querySelectorAll("input, select, textarea, button"))
      input.disabled = disabled;
  }

  _processFormData(event, form, formData) {
    return expandObject(formData.object);
  }

  _prepareSubmitData(event, form, formData, updateData) {
    return foundry.utils.mergeObject(this._processFormData(event, form, formData), updateData);
  }

  async _processSubmitData(event, form, submitData, options) {
    await this.document.update(submitData, options);
  }
}

export class ItemSheetV2 extends DocumentSheetV2 {
  get item() {
    return this.document;
  }
  get actor() {
    return this.document.actor;
  }
}

/** The register of which sheet class opens for which document type. */
export class DocumentSheetConfig extends ApplicationV2 {
  static registerSheet(documentClass, scope, cls, { types = documentClass.TYPES, makeDefault = false, label } = {}) {
    const id = `${scope}.${cls.name}`;
    const { sheetClasses } = CONFIG[documentClass.documentName];
    for (const type of types) (sheetClasses[type] ??= {})[id] = { id, cls, label, default: makeDefault };
  }

  static unregisterSheet(documentClass, scope, cls, { types = documentClass.TYPES } = {}) {
    for (const type of types) delete CONFIG[documentClass.documentName].sheetClasses[type]?.[`${scope}.${cls.name}`];
  }

  static getSheetClass(document) {
    const sheets = CONFIG[document.documentName].sheetClasses[document.type ?? "base"] ?? {};
    const chosen = sheets[document.flags.core?.sheetClass] ?? Object.values(sheets).findLast(sheet => sheet.default);
    return (chosen ?? Object.values(sheets).at(-1))?.cls;
  }
}
