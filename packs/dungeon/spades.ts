// Spades are fights.
import type { Trait } from "../../src/rules/dungeon/card.ts";
import type { CardSource } from "./card-source.ts";

const fortitude: Trait = { type: "fortitude" };
const zombies = (count: string): { creature: string; count: string; traits: Trait[] } => ({
  creature: "srd:zombie",
  count,
  traits: [fortitude],
});

export const spades: CardSource[] = [
  {
    code: "2S",
    name: "Zombies!",
    text: "The servants are still laying the table, as they have every night since they died. One sets down a ladle. Then all of them turn to see what has come for dinner.",
    steps: [{ type: "fight", foes: [zombies("2C")] }],
  },
  {
    code: "3S",
    name: "Bat Swarms",
    text: "The floor is soft here, and it stinks. High above you hangs a ceiling of black velvet, and as your light climbs toward it, the velvet begins to come apart.",
    steps: [{ type: "fight", wary: true, foes: [{ creature: "srd:swarm-of-bats", count: "C" }] }],
  },
  {
    code: "4S",
    name: "Giant Rats",
    text: "Every sack in the pantry has been slit, and the thieves have grown as big as hounds. They watch you from the shelves. One of them is wearing a wedding ring.",
    steps: [
      {
        type: "fight",
        wary: true,
        foes: [
          { creature: "srd:giant-rat", count: "Cd4", traits: [{ type: "rises", chance: 35, creature: "srd:wererat" }] },
        ],
      },
    ],
  },
  {
    code: "5S",
    name: "Fade to Gray",
    hard: true,
    text: "The red drains out of the carpet, then the gold out of your torch flame, then the colour out of your hands. Tall shapes lean from the walls, hungry for what is left.",
    steps: [
      {
        type: "fight",
        foes: [
          { creature: "srd:wraith", count: "C" },
          { creature: "srd:specter", count: "1d6" },
        ],
      },
    ],
  },
  {
    code: "6S",
    name: "Skeleton Cavalry",
    text: "Rotten pennants line a hall long enough to joust in. At its far end a bare hoof scrapes the flagstones. A rank of riders salutes you, and spurs ribs that have no flanks.",
    steps: [
      {
        type: "fight",
        large: true,
        foes: [
          {
            creature: "srd:skeleton",
            count: "2C",
            traits: [{ type: "charge", feet: 20 }],
            mount: { creature: "srd:warhorse-skeleton" },
          },
        ],
      },
    ],
  },
  {
    code: "7S",
    name: "Ghouls",
    text: "The coffins have been prised open like oysters. Thin grey diners squat among the lids, tossing scraps to something in the rafters. The chewing stops.",
    steps: [
      {
        type: "fight",
        wary: true,
        foes: [
          { creature: "srd:ghoul", count: "2C" },
          { creature: "srd:giant-bat", count: "C" },
        ],
      },
    ],
  },
  {
    code: "8S",
    name: "Toxic Zombie Horde",
    text: "A chalk cross marks the door of the plague ward. Inside, the patients rise from their cots, swollen tight as wineskins, and green vapour whistles through their stitches.",
    steps: [
      {
        type: "fight",
        foes: [
          {
            creature: "own:toxic-zombie",
            count: "Cd6",
            traits: [{ type: "fortitude", burst: [{ formula: "1d6", type: "poison" }] }],
          },
        ],
      },
    ],
  },
  {
    code: "9S",
    name: "Court of the Damned",
    hard: true,
    text: "A harpsichord is playing in an empty ballroom. The long mirrors show nobody but you, so it is odd that the goblets are still warm, and that someone has just laughed behind your ear.",
    steps: [{ type: "fight", ambush: "1d20 + 6", foes: [{ creature: "srd:vampire-spawn", count: "1d4 + C" }] }],
  },
  {
    code: "10S",
    name: "Skeleton Defenders",
    text: "Nobody ever told the garrison that the siege was lost. Shields lock from wall to wall with a single clap, and the spears come down level with your hearts.",
    steps: [{ type: "fight", foes: [{ creature: "own:skeleton-defender", count: "Cd3" }] }],
  },
  {
    code: "JS",
    name: "The General",
    hard: true,
    text: "A dead commander studies a map of kingdoms that are long gone. He gathers a fistful of reins, one for each neck of the thing beneath him, and moves a marker to where you stand.",
    steps: [
      {
        type: "fight",
        foes: [
          { creature: "own:wight-lord", mount: { creature: "srd:hydra", traits: [{ type: "heads", count: "C" }] } },
          zombies("C"),
        ],
      },
    ],
  },
  {
    code: "QS",
    name: "Banshee",
    text: "A bride sits at a cracked mirror, combing hair that drifts as if under water. Every door slams. “This time,” she says, “nobody leaves,” and she draws a very long breath.",
    notes: "The doors stay sealed until she is beaten. Only knock, or stronger magic, opens them.",
    steps: [{ type: "fight", sealed: true, foes: [{ creature: "own:banshee" }] }],
  },
  {
    code: "KS",
    name: "Devourer",
    boss: true,
    hard: true,
    text: "What you took for a hanging cage unfolds its legs. The bars are ribs. Something small and bright beats against them from inside, and the giant has room for one more.",
    steps: [{ type: "fight", foes: [{ creature: "own:devourer" }, zombies("C")] }],
  },
  {
    code: "AS",
    name: "Vampire Lord",
    boss: true,
    hard: true,
    text: "The candles light themselves, pair by pair, up the steps to the throne. The master of the castle closes his book on one finger. “You have broken a great many of my things,” he says. “Do come in.”",
    steps: [
      {
        type: "fight",
        foes: [
          {
            creature: "own:vampire-lord",
            traits: [
              {
                type: "loses",
                feature: "misty-escape",
                when: [
                  { type: "held", card: "AD" },
                  { type: "destroyed", card: "JC" },
                ],
              },
            ],
          },
        ],
      },
    ],
  },
];
