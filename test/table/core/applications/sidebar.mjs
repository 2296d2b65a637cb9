import { Hooks } from "../hooks.mjs";
import { ApplicationV2 } from "./application.mjs";
import { HandlebarsApplicationMixin } from "./handlebars-mixin.mjs";

const TAB_ICONS = {
  combat: "fa-shield-halved",
  scenes: "fa-map",
  actors: "fa-user",
  items: "fa-suitcase",
  journal: "fa-book-open",
  tables: "fa-table-list",
  cards: "fa-clone",
  macros: "fa-code",
  compendium: "fa-book-atlas",
  settings: "fa-gears",
};

/** The strip of tabs. The chat log has a column of its own, so that cards and the tracker are on show together. */
export class Sidebar extends HandlebarsApplicationMixin(ApplicationV2) {
  static DEFAULT_OPTIONS = {
    id: "sidebar-tabs",
    tag: "nav",
    window: { frame: false, positioned: false },
    actions: { tab: { handler: this.#onClickTab, buttons: [0, 2] } },
  };

  static PARTS = { tabs: { template: "templates/sidebar/tabs.hbs" } };

  expanded = true;
  tabGroups = { primary: "combat" };

  async _prepareContext() {
    const tabs = Object.entries(TAB_ICONS).filter(([id]) => game.user.isGM || id !== "scenes");
    return { tabs: tabs.map(([id, icon]) => ({ id, icon, active: id === this.tabGroups.primary })) };
  }

  expand() {}

  /** The tracker is always drawn. The other tabs cost nothing until they are opened. */
  changeTab(tab) {
    const previous = this.tabGroups.primary;
    if (tab === previous || !(tab in TAB_ICONS)) return;
    this.tabGroups.primary = tab;
    ui.combat.element.hidden = tab !== "combat";
    if (previous !== "combat") void ui[previous].close();
    if (tab !== "combat") void ui[tab].render({ force: true });
    void this.render();
    Hooks.callAll("changeSidebarTab", ui[tab]);
  }

  static #onClickTab(event, { dataset: { tab } }) {
    event.preventDefault();
    if (event.button === 2) void ui[tab].renderPopout();
    else this.changeTab(tab);
  }
}

/** A tab of the sidebar. Its pop-out is a second instance of the same class, in a window. */
export class AbstractSidebarTab extends ApplicationV2 {
  static DEFAULT_OPTIONS = {
    id: "{id}",
    tag: "section",
    classes: ["sidebar-tab", "flexcol"],
    window: { frame: false, positioned: false },
  };

  #popout;

  _initializeApplicationOptions(options) {
    const merged = super._initializeApplicationOptions(options);
    const { tabName } = this.constructor;
    merged.classes.push(`${tabName}-sidebar`);
    merged.window.title ||= `SIDEBAR.${tabName}`;
    return { ...merged, uniqueId: tabName };
  }

  get tabName() {
    return this.constructor.tabName;
  }
  get isPopout() {
    return this.options.classes.includes("sidebar-popout");
  }
  get active() {
    return this.tabName === "chat" || ui.sidebar.tabGroups.primary === this.tabName;
  }
  get popout() {
    return this.#popout?.element ? this.#popout : undefined;
  }

  activate() {
    ui.sidebar.changeTab(this.tabName, "primary");
  }

  renderPopout() {
    this.#popout ??= new this.constructor({
      id: `${this.tabName}-popout`,
      classes: ["sidebar-popout"],
      window: { frame: true, positioned: true },
      position: { width: 300 },
    });
    return this.#popout.render({ force: true });
  }

  async render(...args) {
    const [rendered] = await Promise.all([super.render(...args), this.popout?.render()]);
    return rendered;
  }

  _insertElement(element) {
    if (this.isPopout || this.tabName === "chat") super._insertElement(element);
    else document.getElementById("sidebar-content").append(element);
  }
}
