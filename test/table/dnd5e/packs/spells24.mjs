import { spell } from "../../cast/index.mjs";
import { edition } from "./entries.mjs";

// prettier-ignore
export default edition("2024", [
  spell({ _id: "phbsplRegenerate", name: "Regenerate", level: 7, heal: "4d8+15", scaling: 0, activation: "minute" }),
  spell({ _id: "phbsplHeal000000", name: "Heal", level: 6, heal: "70", scaling: 0 }),
  spell({ _id: "phbsplFireball00", name: "Fireball", level: 3, damage: "8d6", damageType: "fire", save: "dex" }),
  spell({ _id: "phbsplLightningB", name: "Lightning Bolt", level: 3, damage: "8d6", damageType: "lightning", save: "dex" }),
  spell({ _id: "phbsplHeroesFeas", name: "Heroes' Feast", level: 6, heal: "2d10", scaling: 0, activation: "minute" }),
  spell({ _id: "phbsplKnock00000", name: "Knock", level: 2 }),
  spell({ _id: "phbsplFireBolt00", name: "Fire Bolt", level: 0, damage: "1d10", damageType: "fire", attack: true }),
  spell({ _id: "phbsplWaterBreat", name: "Water Breathing", level: 3 }),
  spell({ _id: "phbsplIdentify00", name: "Identify", level: 1, activation: "minute" }),
  spell({ _id: "phbsplBless00000", name: "Bless", level: 1, concentration: true }),
  spell({ _id: "phbsplConeofCold", name: "Cone of Cold", level: 5, damage: "8d8", damageType: "cold", save: "con" }),
  spell({ _id: "phbsplCureWounds", name: "Cure Wounds", level: 1, heal: "2d8+@mod", scaling: 2 }),
  spell({ _id: "phbsplGreaterRes", name: "Greater Restoration", level: 5 }),
  spell({ _id: "phbsplHealingWor", name: "Healing Word", level: 1, heal: "2d4+@mod", scaling: 2, activation: "bonus" }),
  spell({ _id: "phbsplLesserRest", name: "Lesser Restoration", level: 2, activation: "bonus" }),
  spell({ _id: "phbsplMagicMissi", name: "Magic Missile", level: 1, damage: "1d4+1", damageType: "force", scaling: 0 }),
  spell({ _id: "phbsplMeteorSwar", name: "Meteor Swarm", level: 9, damage: "20d6", damageType: "fire", scaling: 0, save: "dex" }),
  spell({ _id: "phbsplPolymorph0", name: "Polymorph", level: 4, save: "wis", concentration: true }),
  spell({ _id: "phbsplPowerWordS", name: "Power Word Stun", level: 8 }),
  spell({ _id: "phbsplRevivify00", name: "Revivify", level: 3, damage: "1", damageType: "healing", scaling: 0 }),
  spell({ _id: "phbsplShield0000", name: "Shield", level: 1, activation: "reaction" }),
]);
