// The items that come with the deck.
import { CHAINS, ownId } from "../../src/rules/dungeon/castle.ts";
import { BRAND, FLARE_FORMULA, TREE_GOLEM, type Relic } from "../../src/rules/dungeon/relics.ts";
import type { Source } from "../../tools/packs/define.ts";
import { ART, attack, daily, item, paragraphs, spends, takes } from "./stat-block.ts";
import { RUNES } from "./treasure.ts";

const relic = (key: string, data: Relic, source: Source): Source => ({
  ...source,
  _id: ownId(key),
  flags: { hearthrules: { relic: [1, data] } },
});

const magic = (rarity: string, gp: number): object => ({
  rarity,
  properties: ["mgc"],
  price: { value: gp, denomination: "gp" },
});
const unknown = (name: string, text: string): object => ({
  identified: false,
  unidentified: { name, description: paragraphs(text) },
});
const ONE_USE = { type: { value: "trinket" }, uses: { max: "1", autoDestroy: true } };

const runes = RUNES.map(resists =>
  relic(
    `rune-${resists}`,
    { kind: "rune", resists },
    item("consumable", {
      name: `Rune of ${resists.replace(/^./, letter => letter.toUpperCase())} Resistance`,
      img: `${ART}/rune.svg`,
      text: `Press the vellum to a suit of armour, and the sign crawls onto it for good. Whoever wears that armour resists ${resists} damage.`,
      activities: [{ type: "utility", name: "Put on Armour", ...spends("itemUses") }],
      system: {
        ...ONE_USE,
        ...magic("rare", 2000),
        ...unknown(
          "Strange Rune",
          "One restless sign on a strip of vellum. A short rest would be time enough to read it.",
        ),
      },
    }),
  ),
);

const fang = relic(
  "wooden-fang",
  { kind: "fang", golem: TREE_GOLEM },
  item("consumable", {
    name: "Wooden Fang",
    img: `${ART}/wooden-fang.svg`,
    text: "Bury it, and a wolf of roots and bark shakes itself out of the ground to serve you.\nThis tree golem has AC 14, and 1d4 × your level in HP. It bites with your proficiency bonus to hit, for 2d4 + that bonus. It is immune to poison and vulnerable to fire.",
    activities: [{ type: "utility", name: "Bury", ...spends("itemUses") }],
    system: { ...ONE_USE, ...magic("uncommon", 100) },
  }),
);

const whenAttuned = { ...spends("activityUses"), visibility: { requireAttunement: true } };

const brand = relic(
  "brand-of-flames",
  { kind: "chains", bare: { name: "Scorched Club", description: "", magical: false, attunement: "" } },
  attack({
    name: "Brand of Flames",
    img: `${ART}/brand-of-flames.svg`,
    text: [
      "The chains around this weapon add 1d10 fire damage to its hits.",
      `Once it is identified you can attune to it. The chains test you as you do: make a DC ${BRAND.attuneDc} Wisdom save, or take ${BRAND.attuneBurn} fire damage.`,
      `<strong>Flare.</strong> Five times a day, while attuned, add 1d10 fire damage to an attack (2d10 from level 5, 3d10 from level 11, 4d10 from level 17). Each flare burns you for ${BRAND.flareBurn}.`,
      "<strong>Move the Chains.</strong> Once a day they will crawl to another weapon, and take all of this magic with them.",
    ].join("\n"),
    damage: ["1d6 bludgeoning", `${BRAND.fire.number}d${BRAND.fire.denomination} fire`],
    activities: [
      {
        _id: CHAINS.flare,
        type: "damage",
        name: "Flare",
        ...takes("special"),
        ...whenAttuned,
        uses: daily(5),
        damage: {
          critical: { allow: true },
          parts: [{ custom: { enabled: true, formula: FLARE_FORMULA }, types: ["fire"] }],
        },
      },
      {
        _id: CHAINS.move,
        type: "utility",
        name: "Move the Chains",
        ...spends("activityUses"),
        visibility: { requireIdentification: true },
        uses: daily(1),
      },
    ],
    system: {
      ...magic("rare", 4000),
      ...unknown("Chain-Wrapped Club", "A blackened club, wound in chains that never cool."),
      type: { value: "simpleM", baseItem: "club" },
      properties: ["lgt", "mgc"],
      weight: { value: 4, units: "lb" },
      attunement: "required",
      equipped: false,
      proficient: null,
    },
  }),
);

export const ITEMS = [...runes, fang, brand];
