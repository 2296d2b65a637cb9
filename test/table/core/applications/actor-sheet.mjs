import { Hooks } from "../hooks.mjs";
import { DocumentSheetV2 } from "./sheets.mjs";

/** An actor's sheet, from which items and effects can be dragged, and onto which documents can be dropped. */
export class ActorSheetV2 extends DocumentSheetV2 {
  get actor() {
    return this.document;
  }
  get token() {
    return this.document.token;
  }

  async _onRender(context, options) {
    await super._onRender(context, options);
    new CONFIG.ux.DragDrop({
      dragSelector: ".draggable",
      permissions: { dragstart: () => this._canDragStart(), drop: () => this._canDragDrop() },
      callbacks: {
        dragstart: event => this._onDragStart(event),
        dragover: event => this._onDragOver(event),
        drop: event => this._onDrop(event),
      },
    }).bind(this.element);
  }

  _canDragStart() {
    return this.isEditable;
  }
  _canDragDrop() {
    return this.isEditable;
  }
  _onDragOver() {}

  async _onDragStart({ currentTarget: { dataset }, dataTransfer }) {
    const dragged = this.actor.items.get(dataset.itemId) ?? this.actor.effects.get(dataset.effectId);
    if (dragged) dataTransfer.setData("text/plain", JSON.stringify(dragged.toDragData()));
  }

  async _onDrop(event) {
    const data = CONFIG.ux.TextEditor.getDragEventData(event);
    if (!Hooks.call("dropActorSheetData", this.actor, this, data)) return;
    const dropped = await getDocumentClass(data.type)?.fromDropData(data);
    if (dropped) await this._onDropDocument(event, dropped);
  }

  async _onDropDocument(event, dropped) {
    return (await this[`_onDrop${dropped.documentName}`]?.(event, dropped)) ?? null;
  }

  async _onDropActor() {}
  async _onDropFolder() {}
  async _onSortItem() {}

  async _onDropActiveEffect(event, effect) {
    return effect.target === this.actor ? null : ActiveEffect.create(effect.toObject(), { parent: this.actor });
  }

  async _onDropItem(event, item) {
    if (item.parent === this.actor) return this._onSortItem(event, item);
    return Item.create(item.pack ? game.items.fromCompendium(item) : item.toObject(), { parent: this.actor });
  }
}
