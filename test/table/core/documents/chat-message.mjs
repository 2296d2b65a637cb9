import { renderTemplate } from "../applications/templates.mjs";
import { CHAT_MESSAGE_STYLES, DICE_ROLL_MODES as MODES } from "../const.mjs";
import * as f from "../data/fields.mjs";
import { Hooks } from "../hooks.mjs";
import { parseHTML } from "../utils/misc.mjs";
import { baseFields, idField, numberField, typeFields } from "./common-fields.mjs";
import { Document } from "./document.mjs";

export class ChatMessage extends Document {
  static metadata = { name: "ChatMessage", collection: "messages", label: "DOCUMENT.ChatMessage", coreTypes: ["base"] };

  static defineSchema() {
    return {
      ...baseFields(),
      ...typeFields(this, "base"),
      style: numberField(CHAT_MESSAGE_STYLES.OTHER),
      author: new f.ForeignDocumentField(foundry.documents.User, { initial: () => game.userId }),
      timestamp: numberField(Date.now),
      title: new f.StringField(),
      flavor: new f.HTMLField(),
      content: new f.HTMLField(),
      speaker: new f.SchemaField({ scene: idField(), actor: idField(), token: idField(), alias: new f.StringField() }),
      whisper: new f.ArrayField(idField()),
      blind: new f.BooleanField(),
      rolls: new f.ArrayField(new f.JSONField()),
      sound: new f.FilePathField(),
      emote: new f.BooleanField(),
    };
  }

  prepareDerivedData() {
    this.rolls = this._source.rolls.map(json => Roll.fromJSON(json));
  }

  get isRoll() {
    return this.rolls.length > 0;
  }
  get isAuthor() {
    return this.author === game.user;
  }
  get speakerActor() {
    return this.constructor.getSpeakerActor(this.speaker);
  }
  get alias() {
    return this.speaker.alias || (this.speakerActor ?? this.author)?.name || "";
  }

  /** A whispered roll is seen by all, though not its result. */
  get visible() {
    return this.isRoll || this.isContentVisible;
  }

  get isContentVisible() {
    return !this.whisper.length || this.whisper.includes(game.userId) || (this.isAuthor && !this.blind);
  }

  getRollData() {
    return this.speakerActor?.getRollData() ?? {};
  }

  /* Speakers and recipients */

  static getSpeaker({ scene, actor, token, alias } = {}) {
    token = token?.document ?? token ?? (actor ? actor.getActiveTokens(false, true) : canvas.tokens.controlled)[0];
    token = token?.document ?? token;
    actor ??= token?.actor ?? game.user.character;
    return {
      scene: (token?.parent ?? scene ?? canvas.scene)?.id ?? null,
      actor: actor?.id ?? null,
      token: token?.id ?? null,
      alias: alias ?? (token ?? actor ?? game.user).name,
    };
  }

  static getSpeakerActor({ scene, token, actor } = {}) {
    return game.scenes.get(scene)?.tokens.get(token)?.actor ?? game.actors.get(actor) ?? null;
  }

  static getWhisperRecipients(name) {
    if (["GM", "DM"].includes(name.toUpperCase())) return game.users.filter(user => user.isGM);
    if (name.toLowerCase() === "players") return game.users.players;
    return game.users.filter(user => user.name === name || user.character?.name === name);
  }

  static applyRollMode(data, mode) {
    if (mode === "roll") mode = game.settings.get("core", "rollMode");
    if (mode === MODES.PUBLIC) data.whisper = [];
    else if (mode === MODES.SELF) data.whisper = [game.userId];
    else if (!data.whisper?.length) data.whisper = this.getWhisperRecipients("GM").map(user => user.id);
    return Object.assign(data, { blind: mode === MODES.BLIND });
  }

  applyRollMode(mode) {
    this.updateSource(this.constructor.applyRollMode({ whisper: this.whisper }, mode));
  }

  /* Display */

  async renderHTML({ canDelete = game.user.isGM } = {}) {
    const message = { ...this.toObject(), content: await this._renderContent() };
    if (!this.isContentVisible)
      message.flavor = game.i18n.format("CHAT.PrivateRollContent", { user: this.author?.name });
    const context = {
      message,
      canDelete,
      alias: this.alias,
      author: this.author,
      user: game.user,
      cssClass: [this.whisper.length && "whisper", this.blind && "blind"].filterJoin(" "),
      whisperTo: this.whisper.map(id => game.users.get(id)?.name).filterJoin(", "),
    };
    const html = parseHTML(await renderTemplate(CONFIG.ChatMessage.template, context));
    Hooks.callAll("renderChatMessageHTML", this, html, context);
    return html;
  }

  /** Rolls are drawn unless the content brings markup of its own. */
  async _renderContent() {
    const isPrivate = !this.isContentVisible;
    if (this.isRoll && (isPrivate || !this.content.includes("<"))) {
      return (await Promise.all(this.rolls.map(roll => roll.render({ isPrivate })))).join("");
    }
    return CONFIG.ux.TextEditor.enrichHTML(this.content, { rollData: this.getRollData() });
  }

  /* Life cycle */

  async _preCreate(data, options, user) {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (options.rollMode) this.applyRollMode(options.rollMode);
  }

  _onCreate(...args) {
    super._onCreate(...args);
    ui.chat.postOne(this);
  }

  _onUpdate(...args) {
    super._onUpdate(...args);
    ui.chat.updateMessage(this);
  }

  _onDelete(...args) {
    super._onDelete(...args);
    ui.chat.deleteMessage(this.id);
  }
}
