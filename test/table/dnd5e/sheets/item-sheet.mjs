import { ApplicationV2Mixin } from "../apps/application.mjs";
import { checkbox, choicesOf, formGroup, html, numberInput, raw, select } from "../html.mjs";
import { documentAt } from "./actor-sheets.mjs";
import { card, effectList } from "./sheet-parts.mjs";

export class DocumentSheet5e extends ApplicationV2Mixin(foundry.applications.api.DocumentSheetV2) {}

export class ItemSheet5e extends DocumentSheet5e {
  static DEFAULT_OPTIONS = {
    classes: ["item"],
    position: { width: 460 },
    form: { submitOnChange: true },
    actions: { deleteDocument: (event, target) => documentAt(target).delete() },
  };

  get item() {
    return this.document;
  }
  get actor() {
    return this.document.actor;
  }

  async _prepareContext(options) {
    const description = await CONFIG.ux.TextEditor.enrichHTML(this.item.system.description.value);
    return { ...(await super._prepareContext(options)), item: this.item, system: this.item.system, description };
  }

  #fields() {
    const { system } = this.item._source;
    const number = (label, path) =>
      formGroup(label, numberInput(`system.${path}`, foundry.utils.getProperty(system, path), label));
    const box = (label, key) => key in system && formGroup(label, checkbox(`system.${key}`, system[key]));
    const rarities = [{ value: "", label: "" }, ...choicesOf(CONFIG.DND5E.itemRarity)];
    return [
      "quantity" in system && [
        number("Quantity", "quantity"),
        number(`Price (${system.price.denomination})`, "price.value"),
        formGroup("Rarity", select("system.rarity", rarities, system.rarity)),
      ],
      "level" in system && number("Level", "level"),
      "levels" in system && number("Levels", "levels"),
      this.item.hasLimitedUses && number(`Uses spent, of ${this.item.system.uses.max}`, "uses.spent"),
      box("Equipped", "equipped"),
      Boolean(system.attunement) && box("Attuned", "attuned"),
      game.user.isGM && box("Identified", "identified"),
    ];
  }

  _parts({ description }) {
    const { name, type, system, effects } = this.item;
    const properties = [...(system.properties ?? [])].map(
      key => html`<li class="pill">${CONFIG.DND5E.itemProperties[key]?.label ?? key}</li>`,
    );
    const activities = system.activities?.map(
      activity =>
        html`<li class="item activity" data-activity-id="${activity.id}">
          <div class="item-row">${activity.name}</div>
        </li>`,
    );
    return {
      header: () =>
        html`<header class="sheet-header">
          <div class="left identity-info">
            <h1 class="document-name">${name}</h1>
            <div class="class subtitles">${game.i18n.localize(CONFIG.Item.typeLabels[type])}</div>
          </div>
          <div class="right"></div>
        </header>`,
      description: () =>
        html`<section class="tab description active" data-tab="description">
          ${raw(description)}
          <ul class="pills unlist">
            ${properties}
          </ul>
        </section>`,
      details: () =>
        html`<section class="tab details active" data-tab="details">
          ${this.#fields()}
          ${
            activities?.length > 0 &&
            card(
              "Activities",
              html`<ol class="item-list unlist">
                ${activities}
              </ol>`,
            )
          }
          ${effectList(effects.contents)}
        </section>`,
    };
  }
}
