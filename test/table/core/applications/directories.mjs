// Lists of documents: the world's, in the sidebar, and a compendium's, in a window.
import { HandlebarsApplicationMixin } from "./handlebars-mixin.mjs";
import { AbstractSidebarTab } from "./sidebar.mjs";

const PARTS = { directory: { template: "templates/sidebar/directory.hbs", root: true } };
const byName = (a, b) => a.name.localeCompare(b.name);
const idOf = element => element.closest("[data-entry-id]").dataset.entryId;

export class DocumentDirectory extends HandlebarsApplicationMixin(AbstractSidebarTab) {
  static DEFAULT_OPTIONS = {
    classes: ["directory"],
    actions: {
      activateEntry(event, target) {
        return this._onClickEntry(event, target);
      },
    },
  };

  static PARTS = PARTS;

  get collection() {
    return this.options.collection ?? game[this.tabName];
  }
  get documentName() {
    return this.collection.documentName;
  }

  async _prepareContext() {
    const listed = this.collection.index?.contents ?? this.collection.filter(document => document.visible);
    return { entries: listed.map(({ _id, name, img }) => ({ id: _id, name, img })).sort(byName) };
  }

  async _onFirstRender() {
    this.collection.apps.push(this);
    const hookName = `get${this.documentName}ContextOptions`;
    this._createContextMenu(this._getEntryContextOptions, "[data-entry-id]", { hookName });
  }

  async _onRender() {
    const callbacks = { dragstart: event => this._onDragStart(event) };
    new CONFIG.ux.DragDrop({ dragSelector: "[data-entry-id]", callbacks }).bind(this.element);
  }

  _onClose() {
    this.collection.apps.findSplice(app => app === this);
  }

  _getEntryContextOptions() {
    const callback = row => this.collection.get(idOf(row)).delete();
    return [{ name: "SIDEBAR.Delete", condition: () => game.user.isGM, callback }];
  }

  async _onClickEntry(event, target) {
    await (await fromUuid(this.#uuidOf(target))).sheet?.render({ force: true });
  }

  _canDragStart() {
    return true;
  }
  _canDragDrop() {
    return false;
  }
  _onDrop() {}

  _onDragStart(event) {
    const data = { type: this.documentName, uuid: this.#uuidOf(event.currentTarget) };
    event.dataTransfer.setData("text/plain", JSON.stringify(data));
  }

  #uuidOf(element) {
    return (this.collection.index ?? this.collection).get(idOf(element)).uuid;
  }
}

export class ActorDirectory extends DocumentDirectory {
  static tabName = "actors";
}
export class CardsDirectory extends DocumentDirectory {
  static tabName = "cards";
}
export class ItemDirectory extends DocumentDirectory {
  static tabName = "items";
}
export class JournalDirectory extends DocumentDirectory {
  static tabName = "journal";
}
export class MacroDirectory extends DocumentDirectory {
  static tabName = "macros";
}
export class RollTableDirectory extends DocumentDirectory {
  static tabName = "tables";
}

export class SceneDirectory extends DocumentDirectory {
  static tabName = "scenes";

  async _onClickEntry(event, target) {
    await this.collection.get(idOf(target)).view();
  }
}

/** The window of one pack. */
export class Compendium extends DocumentDirectory {
  static tabName = "pack";

  static DEFAULT_OPTIONS = {
    classes: ["compendium-directory", "sidebar-popout"],
    window: { frame: true, positioned: true },
    position: { left: 120, top: 70, width: 350, height: 600 },
  };

  get id() {
    return `compendium-${this.collection.collection.replaceAll(".", "_")}`;
  }
  get title() {
    return game.i18n.localize(this.collection.title);
  }

  _canRender() {
    return this.collection.visible;
  }

  _getEntryContextOptions() {
    const world = game.collections.get(this.documentName);
    const callback = row => world.importFromCompendium(this.collection, idOf(row), {}, { renderSheet: true });
    return [{ name: "COMPENDIUM.ImportEntry", condition: () => Boolean(world) && game.user.isGM, callback }];
  }
}

export class CompendiumDirectory extends HandlebarsApplicationMixin(AbstractSidebarTab) {
  static tabName = "compendium";
  static PARTS = PARTS;

  static DEFAULT_OPTIONS = {
    classes: ["directory"],
    actions: { activateEntry: (event, target) => game.packs.get(idOf(target)).render(true) },
  };

  /** Modules' packs come first, as they are what is being tried. */
  async _prepareContext() {
    const entries = game.packs
      .filter(pack => pack.visible)
      .map(({ collection: id, title, metadata }) => ({
        id,
        pack: id,
        name: game.i18n.localize(title),
        source: metadata.packageName,
        kind: metadata.packageType,
      }));
    return { entries: entries.sort((a, b) => a.kind.localeCompare(b.kind) || byName(a, b)) };
  }
}
