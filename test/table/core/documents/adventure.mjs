import * as f from "../data/fields.mjs";
import { Hooks } from "../hooks.mjs";
import { directoryFields, imageField } from "./common-fields.mjs";
import { Document } from "./document.mjs";

const CONTENT_TYPES = {
  folders: "Folder",
  actors: "Actor",
  combats: "Combat",
  items: "Item",
  journal: "JournalEntry",
  scenes: "Scene",
  tables: "RollTable",
  macros: "Macro",
  cards: "Cards",
};

/** A bundle of documents in a compendium. Importing it keeps their ids, and overwrites those that the world has. */
export class Adventure extends Document {
  static metadata = { name: "Adventure", collection: "adventures", label: "DOCUMENT.Adventure" };

  static defineSchema() {
    return {
      ...directoryFields(),
      img: imageField(null),
      caption: new f.HTMLField(),
      description: new f.HTMLField(),
      ...Object.fromEntries(Object.keys(CONTENT_TYPES).map(key => [key, new f.SetField(new f.ObjectField())])),
    };
  }

  async import({ dialog = true, ...options } = {}) {
    const plan = await this.prepareImport(options);
    const nothing = { created: {}, updated: {} };
    if (!Hooks.call("preImportAdventure", this, options, plan.toCreate, plan.toUpdate)) return nothing;
    if (dialog && Object.keys(plan.toUpdate).length) {
      const content = `<p>${game.i18n.localize("ADVENTURE.OverwriteWarning")}</p>`;
      if (!(await foundry.applications.api.DialogV2.confirm({ window: { title: this.name }, content }))) return nothing;
    }
    const { created, updated } = await this.importContent(plan);
    Hooks.callAll("importAdventure", this, options, created, updated);
    return { created, updated };
  }

  async prepareImport({ importFields = [] } = {}) {
    const plan = { toCreate: {}, toUpdate: {}, documentCount: 0 };
    const source = this.toObject();
    for (const [key, type] of Object.entries(CONTENT_TYPES)) {
      if (importFields.length && !importFields.includes("all") && !importFields.includes(key)) continue;
      for (const data of source[key]) {
        ((game.collections.get(type).has(data._id) ? plan.toUpdate : plan.toCreate)[type] ??= []).push(data);
        plan.documentCount++;
      }
    }
    return plan;
  }

  async importContent({ toCreate, toUpdate }) {
    const result = { created: {}, updated: {} };
    for (const [type, data] of Object.entries(toCreate)) {
      result.created[type] = await getDocumentClass(type).createDocuments(data, {
        keepId: true,
        keepEmbeddedIds: true,
      });
    }
    for (const [type, data] of Object.entries(toUpdate)) {
      const Class = getDocumentClass(type);
      const whole = data.map(entry => Class.fromSource(entry).toObject());
      result.updated[type] = await Class.updateDocuments(whole, { diff: false, recursive: false, noHook: true });
    }
    return result;
  }
}
