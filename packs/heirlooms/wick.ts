import { rung } from "../../src/rules/heirloom-ladders.ts";
import { costing, dice, heirloom } from "./heirloom-source.ts";

export const wick = heirloom({
  identifier: "morrows-wick",
  name: "Morrow's Wick",
  type: "weapon",
  img: "icons/skills/melee/strike-sword-steel-yellow.webp",
  story: [
    "The keeper of Morrow Light ran out of oil with the herring fleet still at sea, and fed the lamp her own resolve instead. The boats came home. In the morning the flame would not go out, so she pulled it from the lamp by the wick-holder, and it stood up from her fist as long as a sword.",
    "It has burned for saints and for wreckers since, and asks neither what they want it for. It asks only how much they have to burn. A child gets a candle from it, and a tyrant gets a noon.",
  ],
  system: {
    type: { value: "martialM", baseItem: "longsword" },
    weight: { value: 1, units: "lb" },
    properties: ["mgc", "ver"],
    damage: { base: dice(1, 8, "radiant"), versatile: dice(1, 10, "radiant") },
  },
  activities: {
    kindle: {
      type: "utility",
      name: "Trim the Wick",
      ...costing("bonus"),
      description: { chatFlavor: "The blade lights all within 20 feet, or sinks to an ember." },
    },
    flare: {
      type: "save",
      name: "Harbour Flare",
      ...costing("action"),
      target: { template: { type: "cone", size: "15", units: "ft" } },
      save: { ability: ["con"], dc: { calculation: "", formula: "11 + @prof" } },
      damage: { onSave: "half", parts: [{ custom: { enabled: true, formula: "(@prof)d8" }, types: ["radiant"] }] },
    },
  },
  rungs: [
    rung("activity", 1, { subject: "kindle", per: "atWill" }),
    rung("property", 2, { subject: "fin" }),
    rung("bonus", 5),
    rung("activity", 7, { subject: "flare", per: "lr" }),
    rung("dice", 9, { subject: "fire", faces: 4 }),
    rung("bonus", 11, { base: 2 }),
    rung("activity", 14, { subject: "flare", per: "sr" }),
    rung("dice", 17, { subject: "fire", faces: 8 }),
    rung("bonus", 19, { base: 3 }),
  ],
});
