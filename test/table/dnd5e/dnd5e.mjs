// Puts the double together: the `dnd5e` global, CONFIG, the sheets and the system's own hooks.
import { AttackActivity } from "./activities/attack.mjs";
import { CastActivity, EnchantActivity } from "./activities/magic.mjs";
import { DamageActivity, HealActivity, SaveActivity, UtilityActivity } from "./activities/simple.mjs";
import { Actor5e, Actors5e } from "./actor/actor.mjs";
import { TransformationSetting } from "./actor/transformation.mjs";
import * as activityDialogs from "./apps/activity-dialogs.mjs";
import { Application5e, Dialog5e } from "./apps/application.mjs";
import { CombatTracker5e } from "./apps/combat-tracker.mjs";
import { CurrencyManager } from "./apps/currency-manager.mjs";
import * as restDialogs from "./apps/rest-dialogs.mjs";
import * as rollDialogs from "./apps/roll-dialogs.mjs";
import { countDays } from "./calendar.mjs";
import { addDamageMenu, ChatMessage5e } from "./chat/chat-message.mjs";
import { DamageApplicationElement } from "./chat/damage-tray.mjs";
import { linkResult, messageModels, requests } from "./chat/message-types.mjs";
import * as conditions from "./config/conditions.mjs";
import * as creatures from "./config/creatures.mjs";
import * as items from "./config/items.mjs";
import { CharacterData, GroupData, NPCData, VehicleData } from "./data/actors.mjs";
import { itemModels } from "./data/items.mjs";
import { BasicRoll } from "./dice/basic-roll.mjs";
import { D20Roll } from "./dice/d20-roll.mjs";
import { DamageRoll } from "./dice/damage-roll.mjs";
import { BasicDie, D20Die } from "./dice/dice.mjs";
import { ActiveEffect5e } from "./documents/active-effect.mjs";
import { Combat5e, Combatant5e } from "./documents/combat.mjs";
import { Item5e } from "./documents/item.mjs";
import * as Trait from "./documents/trait.mjs";
import { registerSettings } from "./settings.mjs";
import { BaseActorSheet, CharacterActorSheet, GroupActorSheet, NPCActorSheet } from "./sheets/actor-sheets.mjs";
import { ItemSheet5e } from "./sheets/item-sheet.mjs";
import { getTargetDescriptors, mapValues, simplifyBonus, staticID } from "./utils.mjs";

// By spell level.
const legacyScrollIds = `rQ6sO7HDWzqMhSI3 9GSfMg0VOA2b4uFN XdDp6CKh9qEvPTuS hqVKZie7x9w3Kqds DM7hzgL836ZyUFB1
  wa1VF8TXHmkrrR35 tI3rWx4bxefNCexS mtyw4NS1s7j2EJaD aOrinPg7yuDZEuWr O4YbkJkLlnsgUszZ`
  .split(/\s+/)
  .map(id => `Compendium.dnd5e.items.Item.${id}`);

const activities = {
  attack: AttackActivity,
  cast: CastActivity,
  damage: DamageActivity,
  enchant: EnchantActivity,
  heal: HealActivity,
  save: SaveActivity,
  utility: UtilityActivity,
};

const config = {
  ...conditions,
  ...creatures,
  ...items,
  requests,
  activityTypes: mapValues(activities, documentClass => ({ documentClass })),
};
config.restTypes.short.dialogClass = restDialogs.ShortRestDialog;
config.restTypes.long.dialogClass = restDialogs.LongRestDialog;

const documents = { ActiveEffect5e, Actor5e, ChatMessage5e, Combat5e, Combatant5e, Item5e };
const dice = { BasicDie, BasicRoll, D20Die, D20Roll, DamageRoll };

globalThis.dnd5e = {
  applications: {
    CurrencyManager,
    activity: activityDialogs,
    actor: { ...restDialogs, BaseActorSheet, CharacterActorSheet, GroupActorSheet, NPCActorSheet },
    api: { Application5e, Dialog5e },
    combat: { CombatTracker5e },
    dice: rollDialogs,
    item: { ItemSheet5e },
  },
  config,
  dataModels: { settings: { TransformationSetting } },
  dice,
  documents: {
    ...documents,
    Trait,
    activity: Object.fromEntries(Object.values(activities).map(Class => [Class.name, Class])),
  },
  utils: { getTargetDescriptors, simplifyBonus, staticID },
};

function configure() {
  CONFIG.DND5E = config;
  for (const Class of Object.values(documents)) CONFIG[Class.documentName].documentClass = Class;
  CONFIG.Actor.collection = Actors5e;
  CONFIG.Actor.dataModels = { character: CharacterData, group: GroupData, npc: NPCData, vehicle: VehicleData };
  CONFIG.Item.dataModels = itemModels;
  CONFIG.ChatMessage.dataModels = messageModels;
  Object.assign(CONFIG.Dice, dice, { rolls: [BasicRoll, D20Roll, DamageRoll] });
  CONFIG.Dice.terms.d = BasicDie;
  CONFIG.time.roundTime = 6;
  CONFIG.ui.combat = CombatTracker5e;
  const statuses = Object.entries({ ...config.statusEffects, ...config.conditionTypes });
  CONFIG.statusEffects = statuses.map(([id, status]) => ({ id, _id: staticID(`dnd5e${id}`), ...status }));
  Object.assign(CONFIG.specialStatusEffects, { BLIND: "blinded", CONCENTRATING: "concentrating" });
}

function registerSheets() {
  const { DocumentSheetConfig } = foundry.applications.apps;
  for (const [type, Sheet] of Object.entries({
    character: CharacterActorSheet,
    group: GroupActorSheet,
    npc: NPCActorSheet,
  })) {
    DocumentSheetConfig.registerSheet(Actor, "dnd5e", Sheet, { types: [type], makeDefault: true });
  }
  DocumentSheetConfig.registerSheet(Item, "dnd5e", ItemSheet5e, { makeDefault: true });
}

Hooks.once("init", () => {
  globalThis.dnd5e = game.dnd5e = Object.assign(game.system, dnd5e);
  configure();
  registerSettings();
  if (dnd5e.settings.rulesVersion === "legacy") config.spellScrollIds = legacyScrollIds;
  registerSheets();
  customElements.define("damage-application", DamageApplicationElement);
});

Hooks.on("getChatMessageContextOptions", addDamageMenu);
Hooks.on("renderCombatTracker", (app, root) => app.renderGroups(root));
Hooks.on("createChatMessage", message => linkResult(message, message.flags));
Hooks.on("updateChatMessage", (message, changes) => linkResult(message, changes.flags));
Hooks.on("updateWorldTime", countDays);
