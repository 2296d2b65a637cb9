const DEFAULTS = {
  allowPolymorphing: false,
  allowRests: true,
  allowSummoning: false,
  attackRollVisibility: "none",
  autoRecharge: "no",
  bloodied: "player",
  challengeVisibility: "player",
  criticalDamageMaxDice: false,
  criticalDamageModifiers: false,
  disableConcentration: false,
  initiativeDexTiebreaker: false,
  initiativeScore: "none",
  metricLengthUnits: false,
  restVariant: "normal",
  rulesVersion: "modern",
};

class PrimaryPartySetting extends foundry.abstract.DataModel {
  static defineSchema() {
    return { actor: new foundry.data.fields.ForeignDocumentField(foundry.documents.BaseActor) };
  }
}

export function registerSettings() {
  dnd5e.settings = {};
  for (const [key, initial] of Object.entries(DEFAULTS)) {
    game.settings.register("dnd5e", key, { scope: "world", type: initial.constructor, default: initial });
    Object.defineProperty(dnd5e.settings, key, { get: () => game.settings.get("dnd5e", key), configurable: true });
  }
  // As in dnd5e, a change of rules counts only after a reload.
  Object.defineProperty(dnd5e.settings, "rulesVersion", { value: dnd5e.settings.rulesVersion });
  game.settings.register("dnd5e", "primaryParty", { scope: "world", type: PrimaryPartySetting });
}
