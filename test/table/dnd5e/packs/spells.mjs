import { spell } from "../../cast/index.mjs";
import { edition } from "./entries.mjs";

// prettier-ignore
export default edition("2014", [
  spell({ _id: "9kGrFXnLiRg3Xnbo", name: "Regenerate", level: 7, heal: "4d8+15", scaling: 0, activation: "minute" }),
  spell({ _id: "qcYitWoSMTnKkzM1", name: "Heal", level: 6, heal: "70", scaling: 0 }),
  spell({ _id: "ztgcdrWPshKRpFd0", name: "Fireball", level: 3, damage: "8d6", damageType: "fire", save: "dex" }),
  spell({ _id: "IyikgTEOTv701jgQ", name: "Lightning Bolt", level: 3, damage: "8d6", damageType: "lightning", save: "dex" }),
  spell({ _id: "mgFqi0ev8f7Ut19y", name: "Heroes' Feast", level: 6, activation: "minute" }),
  spell({ _id: "1nhIxh0DsJsntCfj", name: "Knock", level: 2 }),
  spell({ _id: "EOmsUcFQJTfG2oio", name: "Fire Bolt", level: 0, damage: "1d10", damageType: "fire", attack: true }),
  spell({ _id: "13uVuBQP6VaiSPvC", name: "Water Breathing", level: 3 }),
  spell({ _id: "3OZnNhunvRtPOQmH", name: "Identify", level: 1, activation: "minute" }),
  spell({ _id: "8dzaICjGy6mTUaUr", name: "Bless", level: 1, concentration: true }),
  spell({ _id: "RpKjTlYASrfqUPVA", name: "Cone of Cold", level: 5, damage: "8d8", damageType: "cold", save: "con" }),
  spell({ _id: "uUWb1wZgtMou0TVP", name: "Cure Wounds", level: 1, heal: "1d8+@mod" }),
  spell({ _id: "WzvJ7G3cqvIubsLk", name: "Greater Restoration", level: 5 }),
  spell({ _id: "o8Dh7fblk1d16tnO", name: "Healing Word", level: 1, heal: "1d4+@mod", activation: "bonus" }),
  spell({ _id: "F0GsG0SJzsIOacwV", name: "Lesser Restoration", level: 2 }),
  spell({ _id: "41JIhpDyM9Anm7cs", name: "Magic Missile", level: 1, damage: "1d4+1", damageType: "force", scaling: 0 }),
  spell({ _id: "mF52ldF79Cr7wfQo", name: "Meteor Swarm", level: 9, damage: "20d6", damageType: "bludgeoning", scaling: 0, save: "dex" }),
  spell({ _id: "04nMsTWkIFvkbXlY", name: "Polymorph", level: 4, save: "wis", concentration: true }),
  spell({ _id: "35j2QIMmIk6aEdxj", name: "Power Word Stun", level: 8, save: "con" }),
  spell({ _id: "LmRHHMtplpxr9fX6", name: "Revivify", level: 3, heal: "1", scaling: 0 }),
  spell({ _id: "z1mx84ONwkXKUZd7", name: "Shield", level: 1, activation: "reaction" }),
]);
