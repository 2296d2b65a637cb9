import { rung } from "../../src/rules/heirloom-ladders.ts";
import { costing, dice, heirloom } from "./heirloom-source.ts";

export const hammer = heirloom({
  identifier: "hammer-of-steelforge",
  name: "Hammer of SteelForge",
  type: "weapon",
  img: "icons/weapons/hammers/hammer-double-engraved-gold.webp",
  story: [
    "In the winter that the passes closed early, Clan SteelForge ate the seed grain, then the pit ponies, then the leather of the bellows. A miner too weak to lift her pick sat down against a seam and found it warm. Inside was a diamond, and wherever the clan set it down, there was supper. Nobody else died that winter.",
    "At the thaw they asked a dragon god how such a debt is paid. The god opened a vein over their crucible and said: by carrying it. The blood cooled to a steel that no file will mark, and they closed it around the stone and gave it a haft.",
    "No will or law passes the hammer on. When a bearer is done, it grows too heavy for everyone but one, who is seldom the one the elders had in mind.",
  ],
  system: {
    type: { value: "martialM", baseItem: "warhammer" },
    weight: { value: 5, units: "lb" },
    properties: ["mgc", "ver", "thr", "ret"],
    range: { value: 20, long: 80, units: "ft" },
    damage: { base: dice(1, 8, "bludgeoning"), versatile: dice(1, 10, "bludgeoning") },
  },
  activities: {
    meal: {
      type: "utility",
      name: "Conjure a Meal",
      ...costing("action"),
      description: { chatFlavor: "A hot, full meal for one." },
    },
  },
  spells: { feast: ["Heroes' Feast", "mgFqi0ev8f7Ut19y", "phbsplHeroesFeas"] },
  rungs: [
    rung("property", 1, { subject: "ver" }),
    rung("property", 1, { subject: "thr" }),
    rung("property", 1, { subject: "ret" }),
    rung("dice", 3, { base: 0, every: 3, against: ["orcs", "goblinoids", "giants"] }),
    rung("activity", 3, { subject: "meal", base: 2, every: 1 }),
    rung("activity", 10, { subject: "feast", per: "week" }),
    rung("activity", 15, { subject: "feast", per: "week", base: 2 }),
    rung("activity", 20, { subject: "feast", per: "week", base: 3 }),
  ],
});
