// Clubs are hazards and twists.
import type { CardSource } from "./card-source.ts";

export const clubs: CardSource[] = [
  {
    code: "2C",
    name: "Pit Trap",
    text: "At last, a plain corridor: no bones, no bloodstains, not so much as a footprint. Somebody keeps this floor very clean.",
    steps: [
      {
        type: "check",
        test: { kind: "skill", key: "prc" },
        dc: 20,
        who: "firstTwo",
        mode: "any",
        favours: "dwarf",
        pass: [{ type: "say", text: "A hairline crack runs across the flagstones. You edge around the pit." }],
        fail: [
          {
            type: "check",
            test: { kind: "save", key: "dex" },
            dc: 20,
            who: "all",
            bonusPerPlace: 2,
            fail: [
              {
                type: "damage",
                damage: [
                  { formula: "2d6", type: "bludgeoning" },
                  { formula: "1d12", type: "piercing" },
                ],
              },
            ],
            allFail: [
              { type: "check", test: { kind: "skill", key: "ath" }, dc: 15, mode: "group", fail: [{ type: "die" }] },
            ],
          },
        ],
      },
    ],
  },
  {
    code: "3C",
    name: "Hypnotic Mirror",
    text: "The dust sheet slides off a tall mirror. There you all are, tired and dirty. And there, in the glass, your dearest friend is quietly drawing a knife behind your back.",
    steps: [{ type: "check", test: { kind: "save", key: "wis" }, dc: 13, fail: [{ type: "betray" }] }],
  },
  {
    code: "4C",
    name: "Dead Bodies",
    text: "They lie in a neat row, with their boots together. There are just as many of them as there are of you, and they brought the same rope, the same lanterns and the same plan.",
    steps: [{ type: "check", test: { kind: "save", key: "wis" }, dc: 10, fail: [{ type: "shaken" }] }],
  },
  {
    code: "5C",
    name: "Necrotic Ward",
    text: "Rings of writing cover the floor, each letter filled with black wax. A moth flutters across the outermost ring and comes down as a pinch of dust.",
    steps: [
      {
        type: "if",
        when: [
          { type: "proficient", skill: "arc" },
          { type: "asked", question: "Does someone read the runes with a spell?" },
        ],
        yes: [{ type: "say", text: "Read aloud in the right order, the runes go out one by one." }],
        no: [
          {
            type: "damage",
            damage: [{ formula: "8d6", type: "necrotic" }],
            save: { ability: "dex", dc: 14, half: true },
          },
        ],
      },
    ],
  },
  {
    code: "6C",
    name: "Haunted Chapel",
    text: "Three mourners kneel in the front pew, and the altar shows through their backs. They have waited a century for someone to finish their funeral. They look round to see if you know the words.",
    steps: [
      {
        type: "check",
        test: { kind: "skill", key: "rel" },
        dc: 20,
        who: "one",
        optional: true,
        pass: [{ type: "say", text: "At the last word of the rite, the pew is empty." }],
        fail: [{ type: "fight", foes: [{ creature: "srd:ghost", count: "3" }] }],
      },
    ],
  },
  {
    code: "7C",
    name: "Kenku Assassin",
    text: "A black feather turns in the air. From the dark behind you, in the voice of someone you buried long ago, comes a friendly whisper: “Hold still.”",
    steps: [
      {
        type: "if",
        when: [{ type: "passive", skill: "prc", score: 30 }],
        yes: [{ type: "say", text: "You spot the crossbow in the rafters before it can shoot." }],
        no: [
          {
            type: "attack",
            who: "last",
            bonus: 7,
            damage: [
              { formula: "1d8 + 4", type: "piercing" },
              { formula: "3d6", type: "poison" },
            ],
          },
        ],
      },
      {
        type: "check",
        test: { kind: "skill", key: "per" },
        dc: 13,
        who: "one",
        optional: true,
        alignments: ["neutral", "evil"],
        pass: [{ type: "companion", creature: "own:kenku-assassin" }],
        fail: [{ type: "fight", foes: [{ creature: "own:kenku-assassin" }] }],
      },
    ],
  },
  {
    code: "8C",
    name: "What Is Lost",
    text: "Through a far arch you glimpse firelight and the gleam of something good. Grit patters on your shoulders. Then the keystone drops, and the whole vault follows it.",
    steps: [
      { type: "damage", damage: [{ formula: "2d12", type: "bludgeoning" }], save: { ability: "dex", dc: 10 } },
      { type: "draw", until: "red", count: 1, found: "discard", others: "top" },
    ],
  },
  {
    code: "9C",
    name: "Flooded Grave",
    text: "Steps lead down into black water, where the tops of headstones stand like a ruined jetty. The doors are on the far side. Two long ripples set out to meet you.",
    notes:
      "Attacks on the snakes have disadvantage, and any damage kills one. Allies next to a swimmer can attack them. Once a character’s snakes are dead, no more come unless that character enters the water again.",
    steps: [
      {
        type: "flood",
        feet: 60,
        swim: { test: { kind: "skill", key: "ath" }, dc: 10 },
        drowning: [{ formula: "1d12", type: "bludgeoning" }],
        creature: "own:grave-snake",
        count: "2",
      },
    ],
  },
  {
    code: "10C",
    name: "Portcullis",
    text: "A stone sinks under the last heel through the door. Chain roars inside the wall, and a ton of iron bites the floor behind you. The castle would like you to stay.",
    steps: [{ type: "portcullis", strength: 50 }],
  },
  {
    code: "JC",
    name: "Vampire’s Resting Place",
    text: "A coffin of black lacquer lies open on a bed of foreign soil, its pillow still dented. Beside it stands an empty suit of armour. A furnace glow wakes behind the visor.",
    steps: [
      {
        type: "fight",
        foes: [{ creature: "own:helmed-horror", traits: [{ type: "spellproof", chance: 60, level: 2, most: 3 }] }],
      },
      {
        type: "if",
        when: [{ type: "asked", question: "Does the party try to destroy the resting place?" }],
        yes: [
          {
            type: "if",
            when: [{ type: "drawn", card: "AS" }],
            yes: [{ type: "destroy" }],
            no: [
              {
                type: "check",
                test: { kind: "ability", key: "int" },
                dc: 18,
                who: "one",
                pass: [{ type: "destroy" }],
                fail: [{ type: "reshuffle" }],
              },
            ],
          },
        ],
        no: [{ type: "reshuffle" }],
      },
    ],
  },
  {
    code: "QC",
    name: "Entropy",
    text: "This room has not decided what it is. Stairs fray into sand, and the sand falls upward into doors. Hold one hope in your minds, all together, and it might come true.",
    steps: [
      {
        type: "draw",
        until: "any",
        count: 1,
        found: "inTurn",
        redNeeds: { test: { kind: "save", key: "int" }, dc: 15 },
      },
    ],
  },
  {
    code: "KC",
    name: "Impending Doom",
    text: "A great bell hangs over a shaft with no bottom. Nobody touches it. It tolls twice, and from far away in the castle, each stroke is answered.",
    steps: [{ type: "draw", until: "black", count: 2, found: "inTurn", others: "bottom" }],
  },
  {
    code: "AC",
    name: "Cohort of Evil",
    text: "The walls grind, and two rooms that were never meant to meet are shuffled into one. The castle has been studying you, and it has stopped taking turns.",
    steps: [{ type: "draw", until: "clubs", count: 2, found: "together", others: "top" }],
  },
];
