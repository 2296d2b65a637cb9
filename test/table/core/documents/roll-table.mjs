import * as f from "../data/fields.mjs";
import { mergeObject } from "../utils/objects.mjs";
import { baseFields, directoryFields, imageField, numberField, textField } from "./common-fields.mjs";
import { Document } from "./document.mjs";

const DEEPEST_NESTING = 5;

export class TableResult extends Document {
  static metadata = { name: "TableResult", collection: "results", label: "DOCUMENT.TableResult" };

  static defineSchema() {
    return {
      ...baseFields(),
      type: new f.StringField({ required: true, choices: ["text", "document"], initial: "text" }),
      name: textField(),
      img: imageField(null),
      description: new f.HTMLField(),
      documentUuid: new f.DocumentUUIDField(),
      weight: numberField(1),
      range: new f.ArrayField(new f.NumberField({ integer: true })),
      drawn: new f.BooleanField(),
    };
  }

  async getHTML() {
    const title = this.documentUuid ? `@UUID[${this.documentUuid}]{${this.name}}` : this.name;
    return CONFIG.ux.TextEditor.enrichHTML(`${title && `<strong>${title}</strong> `}${this.description}`);
  }
}

export class RollTable extends Document {
  static metadata = { name: "RollTable", collection: "tables", label: "DOCUMENT.RollTable" };

  static defineSchema() {
    return {
      ...directoryFields(),
      img: imageField("icons/svg/d20-grey.svg"),
      description: new f.HTMLField(),
      results: new f.EmbeddedCollectionField(TableResult),
      formula: textField(),
      replacement: new f.BooleanField({ initial: true }),
      displayRoll: new f.BooleanField({ initial: true }),
    };
  }

  getResultsForRoll(total) {
    return this.results.filter(result => !result.drawn && total.between(...result.range));
  }

  /** Roll until a result that has not been drawn comes up. A result that is itself a table is rolled in turn. */
  async roll({ roll = Roll.create(this.formula), recursive = true, _depth = 0 } = {}) {
    if (_depth > DEEPEST_NESTING) throw new Error(`Tables are nested too deeply in ${this.name}`);
    const [min, max] = ["minimize", "maximize"].map(mode => roll.clone().evaluateSync({ [mode]: true }).total);
    if (!this.results.some(({ drawn, range }) => !drawn && range[0] <= max && range[1] >= min)) {
      ui.notifications.warn("TABLE.NoAvailableResults", { localize: true });
      return { roll, results: [] };
    }
    let found = [];
    while (!found.length) {
      roll = await roll.reroll();
      found = this.getResultsForRoll(roll.total);
    }
    const results = [];
    for (const result of found) {
      const inner = recursive ? await fromUuid(result.documentUuid) : null;
      results.push(...(inner instanceof RollTable ? (await inner.roll({ _depth: _depth + 1 })).results : [result]));
    }
    return { roll, results };
  }

  async draw({ roll, recursive = true, results = [], displayChat = true, rollMode } = {}) {
    if (!results.length) ({ roll, results } = await this.roll({ roll, recursive }));
    if (!this.replacement && !this.pack) {
      const own = results.filter(result => result.parent === this);
      await this.updateEmbeddedDocuments(
        "TableResult",
        own.map(({ _id }) => ({ _id, drawn: true })),
      );
    }
    if (displayChat && results.length) await this.toMessage(results, { roll, messageOptions: { rollMode } });
    return { roll, results };
  }

  async toMessage(results, { roll, messageData = {}, messageOptions = {} } = {}) {
    const rows = await Promise.all(results.map(async result => `<li>${await result.getHTML()}</li>`));
    const dice = roll && this.displayRoll ? await roll.render() : "";
    return ChatMessage.create(
      mergeObject(
        {
          flavor: game.i18n.format("TABLE.DrawFlavor", { name: this.name }),
          speaker: ChatMessage.getSpeaker(),
          rolls: roll ? [roll] : [],
          content: `<div class="table-draw">${dice}<ul class="table-results">${rows.join("")}</ul></div>`,
          flags: { core: { RollTable: this.id } },
        },
        messageData,
      ),
      messageOptions,
    );
  }

  resetResults() {
    return this.updateEmbeddedDocuments(
      "TableResult",
      this.results.map(({ _id }) => ({ _id, drawn: false })),
    );
  }

  /** Set the ranges and the formula from the weights. */
  normalize() {
    let total = 0;
    const results = this.results.map(({ _id, weight }) => ({ _id, range: [total + 1, (total += weight)] }));
    return this.update({ results, formula: `1d${total}` });
  }
}
