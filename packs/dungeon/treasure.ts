// The treasure tables. Each runs from weak to strong, so that a penalty to the roll matters.
import type { LootSource } from "../../src/rules/dungeon/card.ts";

export interface Treasure {
  key: string;
  name: string;
  about: string;
  faces: number;
  /** Each row's share of the die, and what it gives. */
  rows: [weight: number, ...loot: LootSource[]][];
}

/** "key:weight …", where a key is an SRD item or a scroll's level. */
function d100(letter: string, about: string, rows: string): Treasure {
  const lootOf = (key: string): LootSource =>
    /^\d$/.test(key) ? { type: "scroll", level: Number(key) } : { type: "item", item: `srd:${key}` };
  return {
    key: `table-${letter.toLowerCase()}`,
    name: `Table ${letter}`,
    about,
    faces: 100,
    rows: rows
      .trim()
      .split(/\s+/)
      .map(row => row.split(":"))
      .map(([key = "", weight]) => [Number(weight), lootOf(key)]),
  };
}

const LETTERED = [
  d100(
    "B",
    "Uncommon consumables and trinkets.",
    `potion-of-animal-friendship:13 philter-of-love:6 potion-of-poison:5 dust-of-dryness:5 potion-of-water-breathing:7
    oil-of-slipperiness:6 dust-of-sneezing-and-choking:5 potion-of-growth:7 2:7 potion-of-greater-healing:11
    potion-of-hill-giant-strength:6 dust-of-disappearance:5 3:6 wind-fan:3 rope-of-climbing:3 eversmoking-bottle:2
    lantern-of-revealing:2 gem-of-brightness:1`,
  ),
  d100(
    "C",
    "Rare consumables and trinkets.",
    `potion-of-diminution:13 potion-of-mind-reading:7 potion-of-clairvoyance:7 potion-of-gaseous-form:7 horseshoes-of-speed:3
    chime-of-opening:5 potion-of-heroism:8 4:8 potion-of-superior-healing:11 potion-of-frost-giant-strength:5
    oil-of-etherealness:4 potion-of-fire-giant-strength:5 5:6 bead-of-force:4 bag-of-beans:3 horn-of-blasting:2
    necklace-of-fireballs:2`,
  ),
  d100(
    "D",
    "Very rare consumables and trinkets.",
    `horseshoes-of-a-zephyr:8 potion-of-flying:14 6:11 potion-of-supreme-healing:17 potion-of-speed:13
    potion-of-cloud-giant-strength:9 oil-of-sharpness:8 7:8 marvelous-pigments:4 8:4 candle-of-invocation:3
    efreeti-bottle:1`,
  ),
  d100(
    "F",
    "Uncommon permanent items.",
    `ring-of-swimming:5 helm-of-comprehending-languages:5 ring-of-jumping:5 wand-of-secrets:5 ring-of-water-walking:5
    eyes-of-the-eagle:5 goggles-of-night:6 boots-of-the-winterlands:5 circlet-of-blasting:5 immovable-rod:5
    boots-of-elvenkind:5 brooch-of-shielding:5 hat-of-disguise:4 javelin-of-lightning:5 slippers-of-spider-climbing:4
    bracers-of-archery:4 cloak-of-elvenkind:4 wand-of-magic-missiles:4 wand-of-web:3 cloak-of-protection:4
    headband-of-intellect:3 gauntlets-of-ogre-power:3 winged-boots:1`,
  ),
  d100(
    "G",
    "Rare permanent items.",
    `ring-of-feather-falling:7 wand-of-enemy-detection:6 boots-of-levitation:6 periapt-of-proof-against-poison:6
    dagger-of-venom:6 cape-of-the-mountebank:6 mace-of-smiting:5 ring-of-free-action:5 ring-of-evasion:5
    cloak-of-the-bat:5 bracers-of-defense:5 boots-of-speed:5 ring-of-protection:5 mace-of-disruption:5
    belt-of-hill-giant-strength:4 amulet-of-health:4 wings-of-flying:3 wand-of-lightning-bolts:3
    cloak-of-displacement:3 wand-of-fireballs:3 sun-blade:3`,
  ),
  d100(
    "H",
    "Very rare permanent items.",
    `ioun-stone-of-insight:9 ioun-stone-of-agility:9 ioun-stone-of-fortitude:8 cloak-of-arachnida:8
    ring-of-shooting-stars:7 rod-of-alertness:7 animated-shield:7 ring-of-telekinesis:6 ring-of-regeneration:6 oathbow:5
    staff-of-frost:5 staff-of-fire:5 robe-of-stars:4 scimitar-of-speed:4 spellguard-shield:3 dwarven-thrower:3
    belt-of-fire-giant-strength:3 staff-of-power:1`,
  ),
  d100(
    "I",
    "Legendary permanent items.",
    `ioun-stone-of-regeneration:13 ring-of-invisibility:13 ioun-stone-of-mastery:12 ring-of-spell-turning:11
    rod-of-lordly-might:10 belt-of-cloud-giant-strength:10 ring-of-djinni-summoning:8 armor-of-invulnerability:7
    robe-of-the-archmagi:6 belt-of-storm-giant-strength:5 staff-of-the-magi:3 ring-of-three-wishes:2`,
  ),
];

const coin = (amount: string): LootSource => ({ type: "gold", amount });
const goods = (amount: string): LootSource => ({ type: "gold", amount, goods: true });
const rollOn = (letter: string, count = "1"): LootSource => ({ type: "table", table: `own:table-${letter}`, count });
const healing = (count: string): LootSource => ({ type: "item", item: "srd:potion-of-healing", count });

const SPOILS: Treasure[] = [
  {
    key: "treasure",
    name: "Ordinary Treasure",
    about: "What is left after a fight on a number card.",
    faces: 100,
    rows: [
      [20, coin("2d6")],
      [25, coin("4d6")],
      [15, coin("2d6"), goods("1d4 × 10")],
      [15, coin("2d6"), healing("1")],
      [10, coin("1d6 × 10")],
      [7, coin("4d6"), { type: "scroll", level: 1 }],
      [6, coin("4d6"), rollOn("b")],
      [2, coin("2d6 × 10"), rollOn("f")],
    ],
  },
  {
    key: "hoard",
    name: "Hoard",
    about: "What is left after a fight on a court card or an ace.",
    faces: 100,
    rows: [
      [15, coin("2d6 × 25"), healing("1d4")],
      [20, coin("2d6 × 25"), goods("1d4 × 50"), rollOn("b", "1d3")],
      [20, coin("3d6 × 25"), rollOn("b"), rollOn("f")],
      [15, coin("3d6 × 25"), goods("1d6 × 50"), rollOn("c", "1d2")],
      [15, coin("4d6 × 25"), rollOn("c"), rollOn("f", "1d2")],
      [9, coin("4d6 × 25"), goods("1d4 × 100"), rollOn("g")],
      [4, coin("2d6 × 100"), rollOn("d"), rollOn("g")],
      [2, coin("3d6 × 100"), goods("1d6 × 100"), rollOn("h")],
    ],
  },
];

const WEAPONS = `dagger longbow javelin light-hammer mace quarterstaff sickle spear light-crossbow whip flail glaive
  greatsword halberd maul morningstar pike trident war-pick warhammer`.split(/\s+/);

// prettier-ignore
export const RUNES = [
  "slashing", "piercing", "bludgeoning", "cold", "acid", "psychic", "fire", "necrotic", "radiant", "force", "thunder", "lightning",
] as const;

export const TREASURES: Treasure[] = [
  ...LETTERED,
  ...SPOILS,
  {
    key: "weapons",
    name: "A Strange Invitation",
    about: "The weapon on the cushion.",
    faces: WEAPONS.length,
    rows: WEAPONS.map(key => [1, { type: "item", item: `srd:${key}`, bonus: 1 }]),
  },
  {
    key: "runes",
    name: "Runic Scrolls",
    about: "The second rune on the armourer’s bench.",
    faces: RUNES.length,
    rows: RUNES.map(type => [1, { type: "item", item: `own:rune-${type}` }]),
  },
];
