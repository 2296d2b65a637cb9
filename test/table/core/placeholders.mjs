// Classes that dnd5e extends or names while loading, but whose behaviour the table does not provide.
import { ApplicationV2 } from "./applications/application.mjs";
import { HandlebarsApplicationMixin } from "./applications/handlebars-mixin.mjs";
import { DocumentSheetV2 } from "./applications/sheets.mjs";
import { TypeDataModel } from "./data/model.mjs";

/** Empty subclasses of `Base`, by name. */
const empty = (Base, ...names) =>
  Object.fromEntries(names.map(name => [name, { [name]: class extends Base {} }[name]]));

const Sheet = HandlebarsApplicationMixin(DocumentSheetV2);

class JournalPageSheet extends Sheet {
  static EDIT_PARTS = {};
  static VIEW_PARTS = {};
}

class RegionBehaviorType extends TypeDataModel {
  static defineSchema() {
    return {};
  }
}

class DetectionMode {
  static DETECTION_TYPES = {};
}

class Application {
  static _customElements = [];
}

/** dnd5e's level-up window spreads a `context` that it never declares, so there must be a global of that name. */
export const placeholderGlobals = { Application, ...empty(Application, "FormApplication", "Dialog"), context: {} };

/** Merged into the `foundry` namespace. */
export const placeholders = {
  applications: {
    apps: empty(ApplicationV2, "ImagePopout"),
    sheets: {
      ...empty(Sheet, "ActiveEffectConfig", "PrototypeTokenConfig", "RegionBehaviorConfig", "TokenConfig"),
      journal: {
        ...empty(JournalPageSheet, "JournalEntryPageHandlebarsSheet", "JournalEntryPageProseMirrorSheet"),
      },
    },
    ux: empty(Object, "Tabs"),
  },
  appv1: { sheets: empty(placeholderGlobals.FormApplication, "ActorSheet", "ItemSheet", "JournalSheet") },
  canvas: {
    containers: empty(Object, "ControlIcon", "PreciseText"),
    geometry: empty(Object, "Ray"),
    perception: { DetectionMode },
    placeables: { ...empty(Object, "MeasuredTemplate", "Note"), tokens: empty(Object, "TokenRuler") },
  },
  data: { ...empty(TypeDataModel, "TerrainData"), regionBehaviors: { RegionBehaviorType } },
};
