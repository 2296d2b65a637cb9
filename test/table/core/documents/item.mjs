import { EmbeddedCollectionField } from "../data/fields.mjs";
import { ActiveEffect } from "./active-effect.mjs";
import { directoryFields, imageField, typeFields } from "./common-fields.mjs";
import { Document } from "./document.mjs";

export class Item extends Document {
  static metadata = { name: "Item", collection: "items", label: "DOCUMENT.Item", coreTypes: ["base"] };
  static DEFAULT_ICON = "icons/svg/item-bag.svg";

  static defineSchema() {
    return {
      ...directoryFields(),
      ...typeFields(this),
      img: imageField(data => this.implementation.getDefaultArtwork(data).img),
      effects: new EmbeddedCollectionField(ActiveEffect),
    };
  }

  static getDefaultArtwork() {
    return { img: this.DEFAULT_ICON };
  }

  get actor() {
    return this.parent;
  }
  get isOwned() {
    return this.isEmbedded;
  }
  get transferredEffects() {
    return this.effects.filter(effect => effect.transfer);
  }

  getRollData() {
    return this.system;
  }
}
