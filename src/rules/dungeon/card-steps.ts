// The vocabulary of a card: the steps that it runs, in order, when its room is started.
import * as v from "valibot";
import { whole } from "../schemas.ts";
import {
  ABILITIES,
  Challenge,
  Condition,
  Damage,
  Dc,
  Foe,
  Formula,
  listOf,
  Reference,
  Switch,
  Test,
  Text,
  Who,
} from "./card-parts.ts";

const Count = v.optional(Formula, "1");

/** The steps that give treasure. A row of the deck's tables holds a list of them, in its flag `hearthrules.loot`. */
export const Loot = v.variant("type", [
  /** Gold pieces, rolled for each character: in coin, or as `goods` of that worth. */
  v.object({ type: v.literal("gold"), amount: Formula, goods: Switch }),
  /** A `bonus` makes a plain weapon or armour a magic one. */
  v.object({ type: v.literal("item"), item: Reference, count: Count, bonus: v.optional(whole(0, 3), 0) }),
  /** A scroll of a random spell of this level. */
  v.object({ type: v.literal("scroll"), level: whole(0, 9) }),
  v.object({
    type: v.literal("table"),
    table: Reference,
    count: Count,
    /** Added to each roll, whose result is at least 1. */
    modifier: v.optional(whole(-100, 100), 0),
    /** Each result gives a spell scroll of its rarity instead of itself. */
    asScrolls: Switch,
    /** It is offered to each character in turn, from the highest Charisma down. */
    byCharisma: Switch,
  }),
]);
export type Loot = v.InferOutput<typeof Loot>;
export type LootSource = v.InferInput<typeof Loot>;

const PLAIN_STEPS = [
  /** The steps after a fight run only if it is won. */
  v.object({
    type: v.literal("fight"),
    foes: listOf(Foe, 1),
    /** The party's Stealth for surprise is at disadvantage. */
    wary: Switch,
    large: Switch,
    /** The doors stay shut until it is won, so there is no fleeing without magic. */
    sealed: Switch,
    /** The foes roll this once, and surprise each character whose passive Perception it beats. */
    ambush: v.optional(Formula),
  }),
  /** "Them" fight the rest of the party, all on one side, until unconscious. */
  v.object({ type: v.literal("betray") }),
  /** One attack roll against each target's AC. */
  v.object({ type: v.literal("attack"), who: Who, bonus: whole(-10, 30), damage: Damage }),
  /** Rolled once for all. A save that succeeds halves it or avoids it. */
  v.object({
    type: v.literal("damage"),
    who: Who,
    damage: Damage,
    save: v.optional(v.object({ ability: v.picklist(ABILITIES), dc: Dc, half: Switch })),
  }),
  /** "Them" have disadvantage on their next initiative. */
  v.object({ type: v.literal("shaken") }),
  /** "Them" die, if the GM confirms it. */
  v.object({ type: v.literal("die") }),
  /**
   * Water before the exits, crossed turn by turn. In medium or heavy armour a turn needs the `swim` check, at
   * disadvantage, or gains no ground; failing it in heavy armour, unable to breathe water, also costs `drowning`.
   * Ending a turn in it draws `count` of the creature, once for each time that the character enters.
   */
  v.object({
    type: v.literal("flood"),
    feet: whole(5, 1000),
    swim: Challenge,
    drowning: Damage,
    creature: Reference,
    count: Count,
  }),
  /** Bars the way back, until Strength scores that add up to this break it or a rest card is discarded. */
  v.object({ type: v.literal("portcullis"), strength: whole(1, 500) }),
  /** Draws until `count` cards that match `until` have come, or the deck is out. */
  v.object({
    type: v.literal("draw"),
    until: v.picklist(["any", "red", "black", "spades", "clubs", "hearts", "diamonds"]),
    count: whole(1, 10),
    /** The matches are played here one after the other, played at once as one room, or discarded. */
    found: v.picklist(["inTurn", "together", "discard"]),
    /** The rest go back on top, shuffled, or under the deck. */
    others: v.optional(v.picklist(["top", "bottom"]), "top"),
    /** A red match is played only if the group passes this, and is otherwise discarded. */
    redNeeds: v.optional(Challenge),
  }),
  /** This card is shuffled back into the deck. */
  v.object({ type: v.literal("reshuffle") }),
  /** This card counts as destroyed from now on. */
  v.object({ type: v.literal("destroy") }),
  /** Used here or lost, unless it is one to `keep`; with `keepCheck`, only if one character passes that. */
  v.object({
    type: v.literal("rest"),
    length: v.picklist(["short", "long"]),
    keep: Switch,
    keepCheck: v.optional(Challenge),
  }),
  /** For every character. */
  v.object({ type: v.literal("inspiration") }),
  v.object({ type: v.literal("levelUp") }),
  ...Loot.options,
  /** Joins the first of "them", under `name` if there is one. */
  v.object({ type: v.literal("companion"), creature: Reference, name: v.optional(Text, "") }),
  /** Told to the table when play reaches it. */
  v.object({ type: v.literal("say"), text: Text }),
] as const;

const CheckFields = v.object({
  type: v.literal("check"),
  test: Test,
  /** Without one every roll succeeds, which suits "best". */
  dc: v.optional(Dc),
  who: Who,
  /**
   * each: `pass` runs for those who pass and `fail` for those who fail, and then `allFail` if nobody passed.
   * group, any: `pass` runs if half, or any, of the rollers pass, and otherwise `fail`; "them" does not change.
   * best: `pass` runs for the highest success alone, and `fail` if there is none.
   * If nobody rolls, because nobody may or wants to, `fail` runs and "them" does not change.
   */
  mode: v.optional(v.picklist(["each", "group", "any", "best"]), "each"),
  /** The party may decline to try. */
  optional: Switch,
  /** If any are listed, only characters of these alignments may try. */
  alignments: v.optional(listOf(v.picklist(["good", "neutral", "evil"])), () => []),
  /** Characters of this species, such as "dwarf", have advantage. */
  favours: v.optional(Text, ""),
  /** Added to a roll once for each roller ahead in marching order. */
  bonusPerPlace: v.optional(whole(-10, 10), 0),
});

type Plain = (typeof PLAIN_STEPS)[number];

// A type that contains itself cannot be inferred, so the three steps with branches are spelt out.
export type Step =
  | v.InferOutput<Plain>
  | (v.InferOutput<typeof CheckFields> & { pass: Step[]; fail: Step[]; allFail: Step[] })
  | { type: "if"; when: Condition[]; yes: Step[]; no: Step[] }
  | { type: "pick"; options: { steps: Step[] }[] };

/** A step as it is written, with the defaults left out. */
export type StepSource =
  | v.InferInput<Plain>
  | (v.InferInput<typeof CheckFields> & { pass?: StepSource[]; fail?: StepSource[]; allFail?: StepSource[] })
  | { type: "if"; when: Condition[]; yes?: StepSource[]; no?: StepSource[] }
  | { type: "pick"; options: { steps?: StepSource[] }[] };

export type StepOf<Type extends Step["type"]> = Extract<Step, { type: Type }>;

export const Steps: v.GenericSchema<StepSource[] | undefined, Step[]> = v.optional(
  v.array(v.lazy(() => Step)),
  () => [],
);

export const Step: v.GenericSchema<StepSource, Step> = v.variant("type", [
  ...PLAIN_STEPS,
  v.object({ ...CheckFields.entries, pass: Steps, fail: Steps, allFail: Steps }),
  /** `yes` runs if any of the conditions holds. They are tried in order, so a question goes last. */
  v.object({ type: v.literal("if"), when: listOf(Condition, 1), yes: Steps, no: Steps }),
  /** A die with a face for each option picks the one that runs. */
  v.object({ type: v.literal("pick"), options: listOf(v.object({ steps: Steps }), 1) }),
]);

export function branchesOf(step: Step): Step[][] {
  if (step.type === "check") return [step.pass, step.fail, step.allFail];
  if (step.type === "if") return [step.yes, step.no];
  return step.type === "pick" ? step.options.map(option => option.steps) : [];
}

/** The steps and all those in their branches. */
export const everyStep = (steps: Step[]): Step[] =>
  steps.flatMap(step => [step, ...everyStep(branchesOf(step).flat())]);
