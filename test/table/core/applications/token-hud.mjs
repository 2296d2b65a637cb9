import { ApplicationV2 } from "./application.mjs";
import { HandlebarsApplicationMixin } from "./handlebars-mixin.mjs";

export class BasePlaceableHUD extends ApplicationV2 {
  static DEFAULT_OPTIONS = { tag: "form", classes: ["placeable-hud"], window: { frame: false, positioned: false } };

  object;

  get document() {
    return this.object?.document;
  }

  async bind(object) {
    this.object = object;
    await this.render({ force: true });
  }

  _canRender() {
    return Boolean(this.object);
  }

  close(options) {
    this.object = undefined;
    return super.close(options);
  }

  _insertElement(element) {
    document.getElementById("hud").append(element);
  }
}

/** The controls around a token that a right click brings up. */
export class TokenHUD extends HandlebarsApplicationMixin(BasePlaceableHUD) {
  static DEFAULT_OPTIONS = {
    id: "token-hud",
    actions: {
      combat: this.#toggleCombat,
      effect: { handler: this.#toggleEffect, buttons: [0, 2] },
      target: this.#toggleTarget,
      togglePalette: this.#togglePalette,
      visibility: this.#toggleVisibility,
    },
  };

  static PARTS = { hud: { template: "templates/token-hud.hbs", root: true } };

  #isPaletteOpen = false;

  get actor() {
    return this.document?.actor;
  }

  async _prepareContext() {
    const { _id, elevation, hidden, inCombat } = this.document;
    const statuses = Object.values(CONFIG.statusEffects)
      .filter(status => status.hud !== false)
      .map(status => ({ ...status, active: this.document.hasStatusEffect(status.id) }));
    const bar1Data = this.document.getBarAttribute("bar1");
    const state = { isGM: game.user.isGM, isTargeted: this.object.isTargeted, isPaletteOpen: this.#isPaletteOpen };
    return { _id, elevation, hidden, inCombat, statuses, bar1Data, ...state };
  }

  async _onRender() {
    if (this.object) this.element.style.cssText = this.object.placement;
  }

  _onClose() {
    this.#isPaletteOpen = false;
  }

  async _onSubmitForm(config, event) {
    event.preventDefault();
  }

  /** A signed number is a change, and any other is the new value. */
  async _onChangeForm(config, { target: { name, value } }) {
    const [, sign, digits] = value.trim().match(/^(?:=|([+-]))?(-?\d+(?:\.\d+)?)$/) ?? [];
    if (!digits || !this.object) return;
    const amount = Number(`${sign ?? ""}${digits}`);
    if (name === "elevation") await this.document.update({ elevation: amount + (sign ? this.document.elevation : 0) });
    else if (name === "bar1") {
      const { attribute, type } = this.document.getBarAttribute(name);
      await this.actor.modifyTokenAttribute(attribute, amount, Boolean(sign), type === "bar");
    }
  }

  static async #toggleCombat() {
    const tokens = canvas.tokens.controlled.map(token => token.document);
    if (this.document.inCombat) await TokenDocument.deleteCombatants(tokens);
    else if (game.combat || game.user.isGM) await TokenDocument.createCombatants(tokens);
    else ui.notifications.warn("COMBAT.NoneActive", { localize: true });
    await this.render();
  }

  static #toggleEffect(event, target) {
    event.preventDefault();
    return this.actor?.toggleStatusEffect(target.dataset.statusId, { overlay: event.button === 2 });
  }

  static #toggleTarget() {
    this.object.setTarget(!this.object.isTargeted, { releaseOthers: false });
    return this.render();
  }

  static #togglePalette() {
    this.#isPaletteOpen = !this.#isPaletteOpen;
    return this.render();
  }

  static #toggleVisibility() {
    return this.document.update({ hidden: !this.document.hidden });
  }
}
