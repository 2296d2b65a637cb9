import { rung } from "../../src/rules/heirloom-ladders.ts";
import { costing, dice, heirloom } from "./heirloom-source.ts";

export const coat = heirloom({
  identifier: "ferrymans-coat",
  name: "The Ferryman's Coat",
  type: "equipment",
  img: "icons/equipment/chest/breastplate-metal-scaled-grey.webp",
  story: [
    "For forty years a ferryman took anyone over the river who was running from something, and let them pay when they could. Those who lived came back, each with one coin. He never spent them. He sewed them to his coat, overlapping, and by the end an arrow could not find the wool.",
    "Each heir has added the coins of those they got safely across. It is never any heavier, and it always smells a little of the river.",
  ],
  system: {
    type: { value: "medium", baseItem: "chainshirt" },
    weight: { value: 20, units: "lb" },
    properties: ["mgc"],
    armor: { value: 13, dex: 2 },
  },
  activities: {
    favour: {
      type: "heal",
      name: "Call In a Fare",
      ...costing("bonus"),
      range: { units: "touch" },
      description: { chatFlavor: "A coin grows warm, and someone you touch stands firmer." },
      healing: dice(1, 4, "temphp", "@prof"),
    },
  },
  spells: { breath: ["Water Breathing", "13uVuBQP6VaiSPvC", "phbsplWaterBreat"] },
  effects: {
    swim: { name: "River Legs (swim 30 ft)", adds: { "attributes.movement.swim": "30" } },
    cold: { name: "Winter Crossing (resist cold)", adds: { "traits.dr.value": "cold" } },
    saves: { name: "All Debts Paid (+1 to saves)", adds: { "bonuses.abilities.save": "+1" } },
  },
  rungs: [
    rung("activity", 1, { subject: "favour", per: "lr", every: 5 }),
    rung("effect", 3, { subject: "swim" }),
    rung("bonus", 6),
    rung("activity", 8, { subject: "breath", per: "week" }),
    rung("effect", 11, { subject: "cold" }),
    rung("bonus", 14, { base: 2 }),
    rung("effect", 18, { subject: "saves" }),
  ],
});
