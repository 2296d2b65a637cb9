// Stands in for Tidy 5e's sheets: they extend Foundry's classes and not dnd5e's, and their nodes outlast each render.
const { ActorSheetV2, ItemSheetV2 } = foundry.applications.sheets;

const keepingNodes = Base =>
  class extends Base {
    static DEFAULT_OPTIONS = { classes: ["tidy5e-sheet"] };

    async _renderHTML() {}

    _replaceHTML(_result, content) {
      if (!content.firstChild) content.innerHTML = this.markup();
    }
  };

class TidyActorSheet extends keepingNodes(ActorSheetV2) {
  static DEFAULT_OPTIONS = {
    actions: {
      toggleInspiration() {
        return this.document.update({ "system.attributes.inspiration": !this.document.system.attributes.inspiration });
      },
    },
  };

  markup() {
    const rowOf = ({ id }) => `<div data-item-id="${id}"><a class="item-name"><span>Item</span></a></div>`;
    const star =
      '<button type="button" data-action="toggleInspiration" data-tidy-sheet-part="inspiration-tracker-toggle">Star</button>';
    return star + this.document.items.map(rowOf).join("");
  }
}

class TidyItemSheet extends keepingNodes(ItemSheetV2) {
  markup() {
    const { effects, system } = this.document;
    const rows = [
      ...effects.map(({ id }) => `<div data-effect-id="${id}">Effect</div>`),
      ...system.activities.map(({ id }) => `<div data-activity-id="${id}">Activity</div>`),
    ];
    return `<div data-tab-contents-for="description"></div><div data-tab-contents-for="effects">${rows.join("")}</div>`;
  }
}

Hooks.once("init", () => {
  const { DocumentSheetConfig } = foundry.applications.apps;
  DocumentSheetConfig.registerSheet(Actor, "tidy5e-sheet", TidyActorSheet, { types: ["character"], makeDefault: true });
  DocumentSheetConfig.registerSheet(Item, "tidy5e-sheet", TidyItemSheet, {
    types: ["spell", "weapon"],
    makeDefault: true,
  });
});
