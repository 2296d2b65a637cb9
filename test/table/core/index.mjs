// Puts the pieces together as Foundry's globals, and starts a client.
// The host must first provide a DOM, `fetch` for served paths, and the Handlebars global.
import "./utils/primitives.mjs";
import { ActorSheetV2 } from "./applications/actor-sheet.mjs";
import { ApplicationV2, instances } from "./applications/application.mjs";
import { ChatLog } from "./applications/chat-log.mjs";
import { CombatTracker } from "./applications/combat-tracker.mjs";
import { DialogV2 } from "./applications/dialog.mjs";
import * as directories from "./applications/directories.mjs";
import * as elements from "./applications/elements.mjs";
import { FormDataExtended } from "./applications/form-data.mjs";
import { HandlebarsHelpers } from "./applications/handlebars-helpers.mjs";
import { HandlebarsApplicationMixin } from "./applications/handlebars-mixin.mjs";
import * as inputs from "./applications/inputs.mjs";
import * as interaction from "./applications/interaction.mjs";
import { Notifications } from "./applications/notifications.mjs";
import { JournalEntrySheet, RollTableSheet } from "./applications/reading-sheets.mjs";
import { SceneControls } from "./applications/scene-controls.mjs";
import { Settings, SettingsConfig } from "./applications/settings.mjs";
import { AbstractSidebarTab, Sidebar } from "./applications/sidebar.mjs";
import { DocumentSheetConfig, DocumentSheetV2, ItemSheetV2 } from "./applications/sheets.mjs";
import * as templates from "./applications/templates.mjs";
import { TextEditor } from "./applications/text-editor.mjs";
import { BasePlaceableHUD, TokenHUD } from "./applications/token-hud.mjs";
import { TooltipManager } from "./applications/tooltip.mjs";
import { CompendiumCollection } from "./collections/compendium.mjs";
import * as worldCollections from "./collections/world-collections.mjs";
import { CONFIG } from "./config.mjs";
import * as CONST from "./const.mjs";
import * as calendar from "./data/calendar.mjs";
import * as fields from "./data/fields.mjs";
import { DataModel, TypeDataModel } from "./data/model.mjs";
import { loadedDice } from "./dice/loaded-dice.mjs";
import { Roll } from "./dice/roll.mjs";
import { RollTerm } from "./dice/terms.mjs";
import { Document } from "./documents/document.mjs";
import * as documents from "./documents/index.mjs";
import { PrototypeToken } from "./documents/token.mjs";
import { Canvas, TokenLayer } from "./game/canvas.mjs";
import { Game } from "./game/game.mjs";
import { KeyboardManager } from "./game/keyboard.mjs";
import { Localization } from "./game/localization.mjs";
import { Socket } from "./game/socket.mjs";
import { Token, TokenTurnMarker } from "./game/token.mjs";
import { Hooks } from "./hooks.mjs";
import { placeholderGlobals, placeholders } from "./placeholders.mjs";
import { Collection } from "./utils/collection.mjs";
import { Color } from "./utils/color.mjs";
import * as misc from "./utils/misc.mjs";
import * as objects from "./utils/objects.mjs";
import * as uuid from "./utils/uuid.mjs";

const getDocumentClass = name => CONFIG[name]?.documentClass;

/** Foundry has a Base class under each document class; here they are one and the same. */
const baseDocuments = Object.fromEntries(Object.values(documents).map(cls => [`Base${cls.documentName}`, cls]));

const { Compendium, DocumentDirectory, ...directoryTabs } = directories;

const foundry = objects.mergeObject(
  {
    CONST,
    abstract: { DataModel, Document, TypeDataModel },
    applications: {
      api: { ApplicationV2, Dialog: DialogV2, DialogV2, DocumentSheetV2, HandlebarsApplicationMixin },
      apps: { DocumentSheetConfig },
      elements,
      fields: inputs,
      handlebars: { ...HandlebarsHelpers, ...templates },
      instances,
      hud: { BasePlaceableHUD, TokenHUD },
      settings: { SettingsConfig },
      sheets: { ActorSheetV2, ItemSheetV2, RollTableSheet, journal: { JournalEntrySheet } },
      sidebar: {
        AbstractSidebarTab,
        DocumentDirectory,
        Sidebar,
        apps: { Compendium },
        tabs: { ...directoryTabs, ChatLog, CombatTracker, Settings },
      },
      ui: { SceneControls },
      ux: { ...interaction, FormDataExtended, TextEditor },
    },
    canvas: { layers: { TokenLayer }, placeables: { Token, tokens: { TokenTurnMarker } } },
    data: { ...calendar, PrototypeToken, fields, validators: { isValidId: misc.isValidId } },
    dice: { Roll, terms: { ...CONFIG.Dice.termTypes, RollTerm } },
    documents: { ...documents, ...baseDocuments, collections: { ...worldCollections, CompendiumCollection } },
    helpers: {
      Hooks,
      Localization,
      interaction: { KeyboardManager, TooltipManager },
      media: { VideoHelper: { hasVideoExtension: path => /\.(m4v|mp4|ogv|webm)$/i.test(path) } },
    },
    utils: { ...misc, ...objects, ...uuid, Collection, Color, getDocumentClass },
  },
  placeholders,
);

/** Join the server at the other end of `transport`, and resolve once the "ready" hook has fired. */
export async function startClient({ transport, importScript }) {
  Object.assign(globalThis, documents, placeholderGlobals, {
    foundry,
    CONFIG,
    CONST,
    Collection,
    Color,
    HandlebarsHelpers,
    Hooks,
    Roll,
    getDocumentClass,
    fromUuid: uuid.fromUuid,
    fromUuidSync: uuid.fromUuidSync,
    canvas: new Canvas(),
    ui: { notifications: new Notifications() },
  });
  Handlebars.registerHelper(HandlebarsHelpers);
  const socket = new Socket(transport);
  globalThis.game = new Game(socket, await socket.request("join"));
  if (!game.data.options.seededDice) loadedDice.seed(Math.floor(Math.random() * 2 ** 32));
  if (game.data.options.generation === 14) (await import("./v14/index.mjs")).becomeFoundry14();
  await game.start(importScript);
}
