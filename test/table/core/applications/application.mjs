import { activity } from "../activity.mjs";
import { Hooks } from "../hooks.mjs";
import { parseHTML, Semaphore } from "../utils/misc.mjs";
import { DEFAULT_OPTIONS, mergeOptions } from "./application-options.mjs";
import { FormDataExtended } from "./form-data.mjs";
import { attachFrameListeners, buildFrame, drawHeaderControl, fitOnScreen } from "./window-frame.mjs";

/** Rendered applications, by id. */
export const instances = new Map();

const STATES = { ERROR: -3, CLOSING: -2, CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 };
let lastAppId = 0;
let topZIndex = 100;

export class ApplicationV2 extends EventTarget {
  static RENDER_STATES = STATES;
  static BASE_APPLICATION = ApplicationV2;
  static TABS = {};
  static DEFAULT_OPTIONS = DEFAULT_OPTIONS;

  #window = {};
  #element = null;
  #state = STATES.NONE;
  #queue = new Semaphore();

  tabGroups = Object.fromEntries(
    Object.entries(this.constructor.TABS).flatMap(([group, config]) =>
      config.tabs ? [[group, config.initial ?? null]] : [],
    ),
  );

  constructor(options = {}) {
    super();
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.position = { ...this.options.position };
  }

  static *inheritanceChain() {
    for (let cls = this; cls !== EventTarget; cls = Object.getPrototypeOf(cls)) {
      yield cls;
      if (cls === this.BASE_APPLICATION) return;
    }
  }

  _initializeApplicationOptions(options) {
    const classes = [...this.constructor.inheritanceChain()]
      .reverse()
      .filter(cls => Object.hasOwn(cls, "DEFAULT_OPTIONS"));
    const merged = [...classes.map(cls => cls.DEFAULT_OPTIONS), options].reduce(mergeOptions, {});
    if (merged.window.frame) merged.classes.unshift("application");
    return Object.assign(merged, { uniqueId: String(++lastAppId), classes: [...new Set(merged.classes)] });
  }

  get id() {
    return this.options.id.replace("{id}", this.options.uniqueId);
  }
  get title() {
    return game.i18n.localize(this.options.window.title);
  }
  get element() {
    return this.#element;
  }
  get classList() {
    return this.#element?.classList;
  }
  get state() {
    return this.#state;
  }
  get rendered() {
    return this.#state === STATES.RENDERED;
  }
  get minimized() {
    return false;
  }
  get hasFrame() {
    return this.options.window.frame;
  }

  get form() {
    if (this.options.tag === "form") return this.#element;
    return this.options.window.contentTag === "form" ? this.window.content : null;
  }

  get window() {
    return this.#window;
  }

  /* Rendering */

  render(options = {}, more = {}) {
    return this.#enqueue(() =>
      this.#render(typeof options === "boolean" ? { ...more, force: options } : { ...options }),
    );
  }

  close(options = {}) {
    return this.#enqueue(() => this.#close(options));
  }

  #enqueue(task) {
    return activity.track(this.#queue.add(task));
  }

  async #render(options) {
    options.isFirstRender = instances.get(this.id) !== this;
    if ((options.isFirstRender && !options.force) || this._canRender(options) === false) return this;
    await this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    if (options.isFirstRender) await this._preFirstRender(context, options);
    await this._preRender(context, options);

    this.#state = STATES.RENDERING;
    const result = await this._renderHTML(context, options);
    if (options.isFirstRender) {
      this.#element = await this._renderFrame(options);
      this._attachFrameListeners();
    }
    this._replaceHTML(result, this.window.content ?? this.#element, options);
    if (options.isFirstRender) {
      instances.set(this.id, this);
      this._insertElement(this.#element);
    }
    if (this.hasFrame) this._updateFrame(options);
    this.#state = STATES.RENDERED;
    if (options.position || this.hasFrame) this.setPosition(options.position);
    if (options.force) this.bringToFront();

    if (options.isFirstRender) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    this.dispatchEvent(new Event("render"));
    this._callHooks(name => `render${name}`, this.#element, context, options);
    await this._postRender(context, options);
    return this;
  }

  async #close(options) {
    if (!this.#element) return this;
    await this._preClose(options);
    this.#element.remove();
    this.#element = null;
    this.#window = {};
    this.#state = STATES.CLOSED;
    instances.delete(this.id);
    this._onClose(options);
    this.dispatchEvent(new Event("close"));
    this._callHooks(name => `close${name}`);
    return this;
  }

  /** Fire a hook for each named class this application inherits from. */
  _callHooks(hookName, ...args) {
    for (const { name } of this.constructor.inheritanceChain()) if (name) Hooks.callAll(hookName(name), this, ...args);
  }

  _configureRenderOptions(options) {
    if (!options.isFirstRender) return;
    if (this.hasFrame) options.window = { title: this.title, icon: this.options.window.icon, ...options.window };
    options.position = { ...this.position, ...options.position };
  }

  async _prepareContext() {
    const groups = Object.keys(this.constructor.TABS).filter(group => this._getTabsConfig(group)?.tabs);
    return groups.length === 1 ? { tabs: this._prepareTabs(groups[0]) } : {};
  }

  async _renderFrame() {
    const { tag, classes, window } = this.options;
    const frame = (this.#element = Object.assign(document.createElement(tag), {
      id: this.id,
      className: classes.join(" "),
    }));
    if (tag === "dialog") frame.setAttribute("open", "");
    if (this.hasFrame) this.#window = buildFrame(frame, window);
    return frame;
  }

  _updateFrame({ window: { title, icon } = {} }) {
    if (title !== undefined) this.window.title.textContent = title;
    if (icon && !icon.includes(".")) this.window.icon.className = `window-icon fa-fw ${icon}`;
    const controls = [...this._headerControlButtons()];
    this.window.controls.hidden = !controls.length;
    this.window.controlsDropdown.replaceChildren(...controls.map(drawHeaderControl));
  }

  toggleControls(expanded = this.window.controlsDropdown.hidden) {
    this.window.controlsDropdown.hidden = !expanded;
  }

  _insertElement(element) {
    const placeholder = document.getElementById(element.id);
    if (placeholder) placeholder.replaceWith(element);
    else document.body.append(element);
  }

  _getHeaderControls() {
    return [...this.options.window.controls];
  }

  *_headerControlButtons() {
    const controls = this._getHeaderControls();
    this._callHooks(name => `getHeaderControls${name}`, controls);
    yield* controls.filter(({ visible = true }) => (typeof visible === "function" ? visible.call(this) : visible));
  }

  async _renderHTML() {
    throw new Error(`${this.constructor.name} must implement _renderHTML`);
  }
  _replaceHTML(result, content) {
    content.replaceChildren(typeof result === "string" ? parseHTML(result) : result);
  }
  _canRender() {}
  async _preFirstRender() {}
  async _preRender() {}
  async _onFirstRender() {}
  async _onRender() {}
  async _postRender() {}
  async _preClose() {}
  _onClose() {}
  _onPosition() {}

  /* Position */

  setPosition(position = {}) {
    if (!this.options.window.positioned || !this.#element) return this.position;
    Object.assign(this.position, this._updatePosition({ ...this.position, ...position }));
    for (const key of ["left", "top"]) this.#element.style[key] = `${this.position[key]}px`;
    this._onPosition(this.position);
    return this.position;
  }

  _updatePosition(position) {
    return fitOnScreen(this.#element, position);
  }

  bringToFront() {
    if (!this.hasFrame) return;
    this.#element.style.zIndex = ++topZIndex;
    ui.activeWindow = this;
  }

  async minimize() {}
  async maximize() {}

  /* Tabs */

  _getTabsConfig(group) {
    return this.constructor.TABS[group] ?? null;
  }

  _prepareTabs(group) {
    const { tabs, initial = null, labelPrefix } = this._getTabsConfig(group);
    this.tabGroups[group] ??= initial;
    return Object.fromEntries(
      tabs.map(tab => {
        const active = this.tabGroups[group] === tab.id;
        const cssClass = [tab.cssClass, active && "active"].filterJoin(" ");
        return [tab.id, { label: labelPrefix && `${labelPrefix}.${tab.id}`, ...tab, group, active, cssClass }];
      }),
    );
  }

  changeTab(tab, group) {
    for (const element of this.#element.querySelectorAll(`[data-group="${group}"][data-tab]`)) {
      element.classList.toggle("active", element.dataset.tab === tab);
    }
    this.tabGroups[group] = tab;
  }

  /* Events */

  _attachFrameListeners() {
    if (this.hasFrame) attachFrameListeners(this);
    for (const type of ["click", "contextmenu"]) this.#element.addEventListener(type, event => this.#onClick(event));
    this.form?.addEventListener("submit", event => this._onSubmitForm(this.options.form, event));
    this.form?.addEventListener("change", event => this._onChangeForm(this.options.form, event));
  }

  #onClick(event) {
    const target = event.target.closest("[data-action]");
    if (!target) return;
    const { action, tab, group } = target.dataset;
    const config = this.options.actions[action];
    const { handler, buttons = [0] } = typeof config === "function" ? { handler: config } : (config ?? {});
    // Only a registered action says which buttons it takes.
    if ((handler || ["close", "toggleControls", "tab"].includes(action)) && !buttons.includes(event.button)) return;
    if (handler) handler.call(this, event, target);
    else if (action === "close") this.close();
    else if (action === "toggleControls") this.toggleControls();
    else if (action === "tab") this.changeTab(tab, group, { event });
    else this._onClickAction(event, target);
  }

  _onClickAction() {}

  _createContextMenu(getEntries, selector, { container = this.#element, hookName, ...options } = {}) {
    const entries = getEntries.call(this);
    if (hookName) Hooks.callAll(hookName, this, entries);
    return new CONFIG.ux.ContextMenu(container, selector, entries, options);
  }

  /* Forms */

  _onChangeForm(config, event) {
    if (config.submitOnChange) this._onSubmitForm(config, event);
  }

  async _onSubmitForm({ handler, closeOnSubmit }, event) {
    event.preventDefault();
    const form = event.currentTarget ?? this.form;
    try {
      await handler?.call(this, event, form, new FormDataExtended(form));
    } catch (error) {
      return Hooks.onError("ApplicationV2#_onSubmitForm", error, { notify: "error" });
    }
    if (closeOnSubmit) await this.close({ submitted: true });
  }

  async submit(options) {
    return this.options.form.handler?.call(
      this,
      new Event("submit"),
      this.form,
      new FormDataExtended(this.form),
      options,
    );
  }
}
