const POLL_MS = 20;

/** Wait for something that hangs on a timer, which settling does not wait for. Resolves to what `check` returned. */
export async function until(check, timeout = 20_000) {
  for (const end = Date.now() + timeout; ;) {
    const result = await check();
    if (result) return result;
    if (Date.now() > end) throw new Error(`It never came true: ${check}`);
    await new Promise(resolve => {
      setTimeout(resolve, POLL_MS);
    });
  }
}

/** One user's tab. It works alike on jsdom and in Chromium, and each action waits for the whole table to settle. */
export class Seat {
  connection = null;

  constructor(table, name) {
    Object.assign(this, { table, name });
  }

  /** The Playwright page, in Chromium. */
  get page() {
    return this.connection?.page;
  }

  /** Call a function on this client without settling. It sees Foundry's globals and `rig`, not its closure. */
  async read(fn, argument) {
    if (!this.connection) throw new Error(`${this.name} has left the table`);
    const json = await this.connection.evaluate(String(fn), argument);
    return json === undefined ? undefined : JSON.parse(json);
  }

  /** As `read`, and then let the table settle. */
  async run(fn, argument) {
    try {
      return await this.read(fn, argument);
    } finally {
      await this.table.settle();
    }
  }

  async until(fn, argument) {
    return until(() => this.run(fn, argument));
  }

  /* Acting */

  /** Click the last visible match. Options: `text`, and Playwright's `button`, `modifiers` and `clickCount`. */
  async click(selector, { text, ...options } = {}) {
    if (this.page) await (await this.#handle({ selector, text })).click(options);
    else await this.read(query => rig.page.click(query), { selector, text, ...options });
    this.table.clicks++;
    await this.table.settle();
  }

  /** Pick an entry from an element's context menu, which is two clicks. */
  async menu(selector, entryText, options) {
    await this.click(selector, { ...options, button: "right" });
    await this.click("#context-menu .context-item", { text: entryText });
  }

  async hover(selector, { text } = {}) {
    if (!this.page) return this.run(query => rig.page.hover(query), { selector, text });
    const handle = await this.#handle({ selector, text });
    await handle.hover();
    await handle.evaluate(element => game.tooltip.activateFor(element));
    return this.table.settle();
  }

  drag(from, to) {
    this.table.clicks++;
    return this.run(plan => rig.page.drag(plan), { from, to });
  }

  drop(to, data) {
    this.table.clicks++;
    return this.run(plan => rig.page.drag(plan), { to, data });
  }

  sidebar(tab) {
    return this.click(`#sidebar-tabs [data-tab="${tab}"]`);
  }

  /** Right-click a token. Its HUD opens only for an owner. */
  hud(key) {
    this.table.clicks++;
    return this.run(name => tokenOf(name).object._onClickRight(), key);
  }

  fill(selector, value) {
    return this.run(query => rig.page.fill(query), { selector, value });
  }

  async press(key) {
    await (this.page ? this.page.keyboard.press(key) : this.read(chord => rig.page.press(chord), key));
    await this.table.settle();
  }

  /** Load the next dice that this client rolls. */
  dice(...faces) {
    return this.read(list => rig.dice.queue(...list), faces);
  }

  target(...keys) {
    return this.run(list => canvas.tokens.setTargets(list.map(key => tokenOf(key).id)), keys);
  }

  select(...keys) {
    return this.run(list => {
      canvas.tokens.releaseAll();
      for (const key of list) tokenOf(key).object.control({ releaseOthers: false });
    }, keys);
  }

  async theme(scheme) {
    const colorScheme = { applications: scheme, interface: scheme };
    await this.run(value => game.settings.set("core", "uiConfig", value), { colorScheme });
  }

  /* Looking. These count what is in the page, whether or not it is visible. */

  texts(selector) {
    return this.read(query => [...document.querySelectorAll(query)].map(rig.page.textOf), selector);
  }

  async text(selector) {
    const texts = await this.texts(selector);
    if (!texts.length) throw new Error(`${this.name} has no ${selector}`);
    return texts.at(-1);
  }

  count(selector) {
    return this.read(query => document.querySelectorAll(query).length, selector);
  }

  html(selector = "body") {
    return this.read(query => [...document.querySelectorAll(query)].map(node => node.outerHTML).join(""), selector);
  }

  /** Return and forget the text of the notifications shown. */
  notices() {
    return this.read(() => ui.notifications.take().map(({ message }) => message));
  }

  /** Return and forget the errors logged. */
  takeErrors() {
    return this.read(() => rig.errors.splice(0));
  }

  /** There is no picture to take on jsdom, so there it does nothing. */
  async screenshot(path, selector) {
    if (!this.page) return;
    await this.page.evaluate(() => document.fonts.ready);
    await (selector ? this.page.locator(selector).last() : this.page).screenshot({ path, animations: "disabled" });
  }

  /* Coming and going */

  leave() {
    return this.table.unseat(this);
  }

  async reload() {
    await this.leave();
    await this.table.seat(this);
  }

  #handle(query) {
    return this.page.evaluateHandle(wanted => rig.page.raise(wanted), query);
  }
}
