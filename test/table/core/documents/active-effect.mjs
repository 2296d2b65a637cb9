import { ACTIVE_EFFECT_MODES as MODES } from "../const.mjs";
import * as f from "../data/fields.mjs";
import { Hooks } from "../hooks.mjs";
import { deepClone, getProperty, getType, setProperty } from "../utils/objects.mjs";
import { baseFields, imageField, nameField, numberField, textField, typeFields } from "./common-fields.mjs";
import { Document } from "./document.mjs";

export class ActiveEffect extends Document {
  static metadata = {
    name: "ActiveEffect",
    collection: "effects",
    label: "DOCUMENT.ActiveEffect",
    coreTypes: ["base"],
  };

  static defineSchema() {
    return {
      ...baseFields(),
      ...typeFields(this, "base"),
      name: nameField(),
      img: imageField(null),
      changes: new f.ArrayField(
        new f.SchemaField({
          key: textField(),
          value: textField(),
          mode: numberField(MODES.ADD),
          priority: numberField(),
        }),
      ),
      disabled: new f.BooleanField(),
      duration: new f.SchemaField({
        startTime: numberField(),
        seconds: numberField(),
        rounds: numberField(),
        turns: numberField(),
        startRound: numberField(),
        startTurn: numberField(),
        combat: new f.ForeignDocumentField(foundry.documents.Combat),
      }),
      description: new f.HTMLField(),
      origin: new f.StringField({ nullable: true, blank: false, initial: null }),
      tint: new f.ColorField({ initial: "#ffffff" }),
      transfer: new f.BooleanField({ initial: true }),
      statuses: new f.SetField(nameField()),
      sort: new f.IntegerSortField(),
    };
  }

  static async fromStatusEffect(statusId, options = {}) {
    const status = Object.values(CONFIG.statusEffects).find(({ id }) => id === statusId);
    if (!status) throw new Error(`Invalid status ID "${statusId}" provided to ActiveEffect.fromStatusEffect`);
    const { id, hud, ...data } = deepClone(status);
    data.name = game.i18n.localize(data.name);
    data.statuses = [...new Set([id, ...(data.statuses ?? [])])];
    return this.implementation._fromStatusEffect(statusId, data, options);
  }

  static async _fromStatusEffect(statusId, data, options) {
    return new this(data, options);
  }

  get isSuppressed() {
    return this.system.isSuppressed ?? false;
  }
  get active() {
    return !this.disabled && !this.isSuppressed;
  }
  get target() {
    return this.parent?.documentName === "Item" && this.transfer ? this.parent.parent : this.parent;
  }
  get modifiesActor() {
    return this.active && this.target?.documentName === "Actor";
  }
  get sourceName() {
    return fromUuidSync(this.origin, { strict: false })?.name ?? game.i18n.localize("None");
  }

  get isTemporary() {
    const { seconds, rounds, turns } = this.duration;
    return (seconds ?? (rounds || turns)) > 0 || this.statuses.size > 0;
  }

  /* Duration. It counts down, but nothing happens to the effect when it runs out. */

  static getInitialDuration() {
    const combat = game.combat && { startRound: game.combat.round, startTurn: game.combat.turn ?? 0 };
    return { duration: { startTime: game.time.worldTime, ...combat } };
  }

  prepareDerivedData() {
    for (const key of ["type", "duration", "remaining", "label"]) {
      Object.defineProperty(this.duration, key, { get: () => this._measureDuration()[key], configurable: true });
    }
  }

  updateDuration() {
    return this.duration;
  }

  _measureDuration() {
    const { seconds, rounds, turns, startTime, startRound, startTurn } = this.duration;
    if (seconds !== null) {
      const remaining = seconds - (game.time.worldTime - (startTime ?? game.time.worldTime));
      return { type: "seconds", duration: seconds, remaining, label: `${remaining} Seconds` };
    }
    if (!rounds && !turns) return { type: "none", duration: null, remaining: null, label: game.i18n.localize("None") };

    // Rounds and turns are one number: the whole part is rounds, the hundredths are turns.
    const perRound = game.combat?.turns.length || 1;
    const elapsed = game.combat ? (game.combat.round - startRound) * perRound + (game.combat.turn - startTurn) : 0;
    const left = Math.max(rounds * perRound + turns - elapsed, 0);
    const [roundsLeft, turnsLeft] = [Math.floor(left / perRound), left % perRound];
    const label = `${roundsLeft} Rounds, ${turnsLeft} Turns`;
    return { type: "turns", duration: rounds + turns / 100, remaining: roundsLeft + turnsLeft / 100, label };
  }

  async _preCreate(data, options, user) {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (this.parent?.documentName !== "Actor") return;
    const start = Object.entries(this.constructor.getInitialDuration().duration);
    const duration = Object.fromEntries(start.filter(([key]) => this.duration[key] === null));
    this.updateSource({ duration, transfer: false });
  }

  _displayScrollingStatus() {}

  /* Applying changes. A schema field applies its own; other paths go by the type of their current value. */

  apply(model, change) {
    const inSystem = change.key.startsWith("system.");
    const field = inSystem ? model.system?.schema?.getField(change.key.slice(7)) : model.schema.getField(change.key);
    const changes = {};
    if (field) changes[change.key] = this.constructor.applyField(model, change, field);
    else this._applyLegacy(model, change, changes);
    return changes;
  }

  static applyField(model, change, field = model.schema.getField(change.key)) {
    const value = field.applyChange(getProperty(model, change.key), model, change);
    if (value !== undefined) setProperty(model, change.key, value);
    return value;
  }

  _applyLegacy(model, change, changes) {
    const current = getProperty(model, change.key) ?? null;
    const method =
      {
        [MODES.ADD]: "_applyAdd",
        [MODES.MULTIPLY]: "_applyMultiply",
        [MODES.OVERRIDE]: "_applyOverride",
        [MODES.UPGRADE]: "_applyUpgrade",
        [MODES.DOWNGRADE]: "_applyUpgrade",
      }[change.mode] ?? "_applyCustom";
    this[method](model, change, current, castLike(current, change.value), changes);
    for (const [path, value] of Object.entries(changes)) setProperty(model, path, value);
  }

  _applyAdd(model, { key }, current, delta, changes) {
    if (current === null) changes[key] = delta;
    else if (Array.isArray(current)) changes[key] = current.concat(delta);
    else changes[key] = typeof current === "boolean" ? current || delta : current + delta;
  }

  _applyMultiply(model, { key }, current, delta, changes) {
    if (typeof current === "number") changes[key] = current * delta;
    else if (typeof current === "boolean") changes[key] = current && delta;
  }

  _applyOverride(model, { key }, current, delta, changes) {
    changes[key] = delta;
  }

  _applyUpgrade(model, { key, mode }, current, delta, changes) {
    if (mode === MODES.UPGRADE ? delta > current : delta < current) changes[key] = delta;
  }

  _applyCustom(model, change, current, delta, changes) {
    Hooks.call("applyActiveEffect", model, change, current, delta, changes);
  }
}

/** Read a change's text as the same type as the value it changes. */
function castLike(current, text) {
  if (getType(current) === "string") return String(text);
  if (getType(current) === "number") return Number(text) || 0;
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}
