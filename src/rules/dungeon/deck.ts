// Dealing a run (DECK-3, DECK-4), and drawing from its deck (DECK-9).
import type { StepOf } from "./card.ts";
import { edgesOf, FIRST_ROOM, GATE, layCard, roomAt, takeTop } from "./map.ts";
import { dieOf, shuffled, streamFrom } from "./random.ts";
import { type Facts, forbid, type Length, type Member, type Options, type Pack, type Run } from "./run.ts";

export interface Dealt extends Facts {
  id: string;
  boss?: boolean | undefined;
  hard?: boolean | undefined;
  rest?: boolean | undefined;
}

export interface Terms {
  seed: string;
  options: Options;
  party: Member[];
  tokens: Record<Length, number>;
}

export const isRed = (facts: Facts | undefined): boolean => facts?.suit === "hearts" || facts?.suit === "diamonds";
const isBlack = (facts: Facts | undefined): boolean => facts?.suit === "spades" || facts?.suit === "clubs";

/** The party stands at the gate, before one face-down room. Stacked cards lie anywhere in the deck's lower half. */
export function deal(cards: Dealt[], { seed, options, party, tokens }: Terms): Run {
  const layout = streamFrom(seed);
  const die = dieOf(layout);
  const used = cards.filter(card => options.jokers || card.suit !== "joker");
  if (!used.length) forbid("emptyDeck");
  const isStacked = ({ boss, hard, rest }: Dealt): unknown =>
    (boss && options.stackBosses) || (hard && options.stackHard) || (rest && options.stackRests);
  const upper = shuffled(
    used.filter(card => !isStacked(card)),
    die,
  );
  const lower = shuffled([...upper.splice(Math.ceil(used.length / 2)), ...used.filter(isStacked)], die);
  const run: Run = {
    options,
    layout,
    luck: streamFrom(`${seed}/luck`),
    deck: [...upper, ...lower].map(card => card.id),
    hand: (["short", "long"] as const).flatMap(rest =>
      Array.from({ length: tokens[rest] }, (_, i) => ({ id: `${rest}${i}`, rest, token: true })),
    ),
    discards: [],
    rooms: {},
    doors: Object.fromEntries(edgesOf(GATE).flatMap(({ key, to }) => (to === FIRST_ROOM ? [[key, {}]] : []))),
    outside: [GATE],
    at: GATE,
    from: GATE,
    seen: [],
    destroyed: [],
    alerted: false,
    party,
    companions: [],
    agenda: [],
    spoils: [],
  };
  layCard(run, FIRST_ROOM);
  return run;
}

/** Which undoes any stacking. */
export function shuffleBack(run: Run, cards: string[]): void {
  run.deck = shuffled([...run.deck, ...cards], dieOf(run.layout));
  delete run.last;
}

/** Takes a card out of the party's room. False if it has already left. */
export function lift(run: Run, card: string): boolean {
  const { cards } = roomAt(run);
  return cards.includes(card) && cards.splice(cards.indexOf(card), 1).length > 0;
}

export function markSeen(run: Run, cards: string[]): void {
  run.seen.push(...cards.filter(card => !run.seen.includes(card)));
}

function matches(facts: Facts | undefined, until: StepOf<"draw">["until"]): boolean {
  if (until === "red") return isRed(facts);
  return until === "black" ? isBlack(facts) : until === "any" || facts?.suit === until;
}

/** Returns the matches, which are now discarded or in the party's room. Nobody sees the others. */
export function draw(run: Run, pack: Pack, step: StepOf<"draw">): string[] {
  const [found, others, last]: [string[], string[], string | undefined] = [[], [], run.last];
  while (found.length < step.count) {
    const card = takeTop(run, run.at);
    if (!card) break;
    (matches(pack[card], step.until) ? found : others).push(card);
  }
  if (step.others === "bottom") run.deck.push(...others);
  else run.deck.unshift(...shuffled(others, dieOf(run.layout)));
  if (run.deck.length) run.last = last;
  (step.found === "discard" ? run.discards : roomAt(run).cards).push(...found);
  if (step.found === "discard") markSeen(run, found);
  return found;
}
