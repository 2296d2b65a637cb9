import { TOKEN_TURN_MARKER_MODES } from "../const.mjs";
import { Hooks } from "../hooks.mjs";

const FLAGS = /^(redraw|refresh([A-Z]\w+)?|redrawEffects)$/;

/** What a token must draw again. Flags that are set together are applied together, after the code that set them. */
class RenderFlags extends Set {
  constructor(token) {
    super();
    this.token = token;
  }

  set(changes) {
    if (!this.size) queueMicrotask(() => this.token.applyRenderFlags());
    for (const [flag, value] of Object.entries(changes)) {
      if (!FLAGS.test(flag)) throw new Error(`"${flag}" is not a supported render flag`);
      if (value) this.add(flag);
    }
  }
}

export class TokenTurnMarker {
  constructor(token) {
    this.token = token;
  }

  async draw() {}
  destroy() {}
}

/** A token on the viewed scene. It keeps state and fires hooks; in a browser, the board draws it. */
export class Token {
  controlled = false;
  turnMarker = null;
  renderFlags = new RenderFlags(this);

  constructor(document) {
    this.document = document;
  }

  get id() {
    return this.document.id;
  }
  get name() {
    return this.document.name;
  }
  get actor() {
    return this.document.actor;
  }
  get scene() {
    return this.document.parent;
  }
  get layer() {
    return canvas.tokens;
  }
  get combatant() {
    return this.document.combatant;
  }
  get inCombat() {
    return this.document.inCombat;
  }
  get isOwner() {
    return this.document.isOwner;
  }
  get isVisible() {
    return game.user.isGM || !this.document.hidden;
  }
  get visible() {
    return this.isVisible;
  }
  get isTargeted() {
    return game.user.targets.has(this);
  }
  get destroyed() {
    return canvas.scene?.tokens.get(this.id) !== this.document;
  }
  get x() {
    return this.document.x;
  }
  get y() {
    return this.document.y;
  }
  get w() {
    return this.document.width * this.scene.grid.size;
  }
  get h() {
    return this.document.height * this.scene.grid.size;
  }
  get center() {
    return this.document.getCenterPoint();
  }

  /** The token's place in grid squares, as CSS variables for the board and the HUD. */
  get placement() {
    const { x, y, width, height } = this.document;
    const { size } = this.scene.grid;
    return `--x: ${x / size}; --y: ${y / size}; --w: ${width}; --h: ${height}`;
  }

  control({ releaseOthers = true } = {}) {
    if (!this.isOwner) return false;
    if (releaseOthers) for (const token of this.layer.controlled) if (token !== this) token.release();
    this.#setControlled(true);
    return true;
  }

  release() {
    if (this.layer.hud.object === this) void this.layer.hud.close();
    this.#setControlled(false);
  }

  #setControlled(controlled) {
    if (controlled === this.controlled) return;
    this.controlled = controlled;
    this.renderFlags.set({ refreshState: true });
    Hooks.callAll("controlToken", this, controlled);
  }

  setTarget(targeted = true, { releaseOthers = true } = {}) {
    const others = releaseOthers ? [] : game.user.targets.ids.filter(id => id !== this.id);
    this.layer.setTargets(targeted ? [...others, this.id] : others);
  }

  _onHoverIn() {
    this.layer.hover = this;
  }
  _onHoverOut() {
    this.layer.hover = null;
  }

  _onClickRight() {
    if (this.control({ releaseOthers: !this.controlled })) void this.layer.hud.bind(this);
  }

  /* Drawing */

  addChild(child) {
    return child;
  }
  addChildAt(child) {
    return child;
  }

  applyRenderFlags() {
    const flags = Object.fromEntries([...this.renderFlags].map(flag => [flag, true]));
    this.renderFlags.clear();
    if (this.destroyed) return;
    this._applyRenderFlags(flags);
    Hooks.callAll("refreshToken", this, flags);
  }

  _applyRenderFlags({ redraw, refresh, refreshTurnMarker }) {
    if (redraw || refresh || refreshTurnMarker) this._refreshTurnMarker();
  }

  _refreshTurnMarker() {
    const isEnabled =
      CONFIG.Combat.settings.turnMarker.enabled && this.document.turnMarker.mode !== TOKEN_TURN_MARKER_MODES.DISABLED;
    const isMarked = isEnabled && game.combat?.started && game.combat.combatant?.tokenId === this.id;
    this.turnMarker = isMarked ? (this.turnMarker ?? new TokenTurnMarker(this)) : null;
    this.layer.turnMarkers[isMarked ? "add" : "delete"](this);
  }
}
