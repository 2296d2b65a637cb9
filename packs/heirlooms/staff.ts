import { rung } from "../../src/rules/heirloom-ladders.ts";
import { dice, heirloom } from "./heirloom-source.ts";

const SPELL_ATTACKS = { "bonuses.msak.attack": "+1", "bonuses.rsak.attack": "+1" };

export const staff = heirloom({
  identifier: "staff-of-marginalia",
  name: "Staff of Marginalia",
  type: "weapon",
  img: "icons/weapons/staves/staff-blue-jewel.webp",
  story: [
    "A hedge wizard who could not afford paper cut her notes into her walking stick. Her apprentice cut his corrections beside them, and his apprentice cut something rude about both. Eleven hands have now argued their way from the ferrule to the tip.",
    "The writing gets smaller as it gets wiser, and each line stays a scratch until its reader is ready to disagree with it. There is always room for one more.",
  ],
  system: {
    type: { value: "simpleM", baseItem: "quarterstaff" },
    weight: { value: 4, units: "lb" },
    properties: ["mgc", "ver", "foc"],
    damage: { base: dice(1, 6, "bludgeoning"), versatile: dice(1, 8, "bludgeoning") },
  },
  spells: {
    identify: ["Identify", "3OZnNhunvRtPOQmH", "phbsplIdentify00"],
    shield: ["Shield", "z1mx84ONwkXKUZd7", "phbsplShield0000"],
    knock: ["Knock", "1nhIxh0DsJsntCfj", "phbsplKnock00000"],
  },
  effects: {
    aim: { name: "See Above (+1 to spell attacks)", adds: SPELL_ATTACKS },
    proof: { name: "A Shorter Proof (+1 to spell save DC)", adds: { "bonuses.spell.dc": "+1" } },
    last: { name: "The Last Word (+1 more to both)", adds: { ...SPELL_ATTACKS, "bonuses.spell.dc": "+1" } },
  },
  rungs: [
    rung("activity", 1, { subject: "identify", per: "week" }),
    rung("effect", 4, { subject: "aim" }),
    rung("activity", 6, { subject: "shield", per: "lr", base: 0, every: 6 }),
    rung("activity", 8, { subject: "knock" }),
    rung("effect", 11, { subject: "proof" }),
    rung("activity", 14, { subject: "identify", per: "atWill" }),
    rung("effect", 17, { subject: "last" }),
  ],
});
