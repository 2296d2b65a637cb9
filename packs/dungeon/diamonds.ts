// Diamonds are treasure and allies.
import type { StepSource } from "../../src/rules/dungeon/card.ts";
import type { CardSource } from "./card-source.ts";

const inspiration: StepSource = { type: "inspiration" };

const survivor = (name: string, creature: string, text: string): { steps: StepSource[] } => ({
  steps: [
    { type: "say", text },
    {
      type: "check",
      test: { kind: "ability", key: "cha" },
      who: "volunteers",
      mode: "best",
      pass: [{ type: "companion", creature, name }],
    },
  ],
});

export const diamonds: CardSource[] = [
  {
    code: "2D",
    name: "Treasure Chest",
    text: "A chest stands alone in the middle of the room. You prod it. You prod it again. Against all experience, it is a chest, and it is full of money.",
    steps: [{ type: "gold", amount: "1d100" }, inspiration],
  },
  {
    code: "3D",
    name: "A Strange Invitation",
    text: "A weapon lies on a cushion, tied with black ribbon. The card beside it has your names in fresh ink. “Do bring this,” it says. “The last guests were so dull.”",
    steps: [{ type: "table", table: "own:weapons" }],
  },
  {
    code: "4D",
    name: "Greater Healing",
    text: "The physician’s cabinet is labelled “For making them last.” Whatever he meant by it, the red bottles inside are sealed, bright and warm to the touch.",
    steps: [{ type: "item", item: "srd:potion-of-greater-healing", count: "1d4 + 1" }],
  },
  {
    code: "5D",
    name: "Runic Scrolls",
    text: "Two strips of vellum lie on the armourer’s bench, with a single sign on each. As you come near, the signs creep to the edge of the page, toward your armour.",
    notes: "The runes are unidentified until they are examined in the usual ways, or over a short rest.",
    steps: [
      { type: "item", item: "own:rune-necrotic" },
      { type: "table", table: "own:runes" },
    ],
  },
  {
    code: "6D",
    name: "Alchemist’s Lab",
    text: "Glass coils still drip above a small blue flame. Of the alchemist there remain two shoes and an outline on the wall. The earlier experiments seem to have gone better.",
    steps: [{ type: "table", table: "own:table-b", count: "1d6 + 1", modifier: -11 }],
  },
  {
    code: "7D",
    name: "Wizard’s Room",
    text: "Painted stars wheel slowly across the ceiling. At the desk a quill, never told to stop, has been copying spells for sixty years. A few were done before the ink ran out.",
    steps: [
      { type: "table", table: "own:table-c", count: "1d6", modifier: -11, asScrolls: true },
      { type: "scroll", level: 4 },
    ],
  },
  {
    code: "8D",
    name: "Bag of Fangs",
    text: "A root has broken through the wall, and holds out a leather pouch. It is full of teeth carved from oak. When you shake it, it growls.",
    steps: [{ type: "item", item: "own:wooden-fang", count: "1d4 + C" }],
  },
  {
    code: "9D",
    name: "Wondrous Stash",
    text: "One stone in the wall is worn smoother than the rest. Behind it, some brave servant hid the best of the master’s things, with a note: “Make him sorry.”",
    steps: [{ type: "table", table: "own:table-d", count: "2", modifier: -5 }, inspiration],
  },
  {
    code: "10D",
    name: "Cowering Tentacles",
    text: "Something is hiding behind a curtain, two feet off the floor. Its tendrils hang out below the hem, trembling, and glow an apologetic shade of blue.",
    steps: [
      {
        type: "check",
        test: { kind: "skill", key: "arc" },
        dc: 10,
        mode: "group",
        pass: [
          { type: "say", text: "It is a flumph, and it means no harm. It drifts out to look at you." },
          {
            type: "check",
            test: { kind: "skill", key: "per" },
            dc: 12,
            who: "volunteers",
            mode: "best",
            alignments: ["good"],
            pass: [{ type: "companion", creature: "own:flumph" }],
          },
        ],
        fail: [{ type: "say", text: "With a small, sad puff of air, it escapes up the chimney." }],
      },
    ],
  },
  {
    code: "JD",
    name: "Lost Expedition",
    text: "Four explorers sit behind a barricade of pews, around a lamp that went out days ago. You have begun to say a few words over them when one opens an eye.",
    steps: [
      {
        type: "pick",
        options: [
          survivor("Gnome Scout", "srd:scout", "The survivor is a gnome scout, with one arrow left."),
          survivor("Human Priest", "srd:priest", "The survivor is a human priest, hoarse from praying."),
          survivor("Dwarf Veteran", "srd:veteran", "The survivor is a dwarf veteran, who asks what kept you."),
          survivor("Elf Knight", "srd:knight", "The survivor is an elf knight, still keeping the watch."),
        ],
      },
    ],
  },
  {
    code: "QD",
    name: "Brand of Flames",
    text: "The forge has been cold for an age, but the club on the anvil has not. Chains wind around it, red as coals, and they tighten a little when you reach out.",
    steps: [{ type: "item", item: "own:brand-of-flames" }],
  },
  {
    code: "KD",
    name: "Treasure Hoard",
    text: "The door opens a hand’s width, and goblets slide out around your ankles. Here is three hundred years of tribute, heaped up by someone who only ever wanted the bearers.",
    steps: [
      { type: "table", table: "own:table-h" },
      { type: "table", table: "own:table-g", count: "2" },
      { type: "table", table: "own:table-f", count: "3" },
      { type: "gold", amount: "1d10 × 1,000", goods: true },
      inspiration,
    ],
  },
  {
    code: "AD",
    name: "Hero’s Calling",
    text: "It is midnight, and you are under a hundred feet of stone, yet a shaft of sunlight falls on this tomb. The carved hero holds out a gift. Far above, something wakes up afraid.",
    notes: "While the party holds this card, the Vampire Lord has no Misty Escape.",
    steps: [{ type: "table", table: "own:table-i", byCharisma: true }, inspiration],
  },
];
