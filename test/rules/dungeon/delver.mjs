// Plays whole dungeons on the pure rules, with random choices. Rolls and fights are settled by a die.
import { CARDS } from "../../../packs/dungeon/cards.ts";
import * as agenda from "../../../src/rules/dungeon/agenda.ts";
import { parseBehaviour, SUITS } from "../../../src/rules/dungeon/card.ts";
import { deal } from "../../../src/rules/dungeon/deck.ts";
import * as map from "../../../src/rules/dungeon/map.ts";
import * as moves from "../../../src/rules/dungeon/moves.ts";
import { dieOf, streamFrom } from "../../../src/rules/dungeon/random.ts";
import { SWITCHES } from "../../../src/rules/dungeon/run.ts";

export { SWITCHES };

/** Each card's id is its code, but for the second joker. */
export const CASTLE = CARDS.map((source, i) => {
  const { code, boss, hard, steps } = parseBehaviour(source).behaviour;
  const [id, suit] = [i === CARDS.length - 1 ? "joker2" : code, SUITS[code.at(-1)] ?? "joker"];
  return { id, name: source.name, code, suit, court: /^[JQKA]/.test(code), boss, hard, rest: suit === "hearts", steps };
});
export const PACK = Object.fromEntries(CASTLE.map(card => [card.id, card]));

const PARTY = ["a", "b", "c", "d"];

export const dealCastle = (seed, options = {}, tokens = { short: 0, long: 0 }) =>
  deal(CASTLE, {
    seed,
    tokens,
    options: { ...SWITCHES, ...options },
    party: PARTY.map(actor => ({ actor, name: actor })),
  });

function perform(run, task, die) {
  const { card, step } = task;
  const rolls = () =>
    agenda.subjectsOf(task, step.who, PARTY).map(actor => ({ actor, total: die(20), passed: die(2) === 1 }));
  switch (step.type) {
    case "face":
      return agenda.lineUp(
        run,
        step.cards.map(id => ({ card: id, steps: PACK[id].steps })),
      );
    case "check":
      return agenda.checked(task, rolls());
    case "tempt":
      return agenda.tempted(run, task, rolls());
    case "if":
      return agenda.branch(task, die(2) === 1 ? step.yes : step.no);
    case "pick":
      return agenda.picked(run, task);
    case "fight": {
      const first = agenda.gather(run, task);
      return first ? [first, task] : [];
    }
    case "draw":
      agenda.twist(run, PACK, step);
      break;
    case "close":
      agenda.close(run, PACK, card);
      break;
    case "reshuffle":
      agenda.reshuffle(run, card);
      break;
    case "portcullis":
      moves.dropPortcullis(run, step.strength);
      break;
    case "rest":
      if (step.keep) moves.takeIntoHand(run, card, step.length);
  }
  return [];
}

export const playTask = (run, die) => run.agenda.unshift(...perform(run, run.agenda.shift(), die));

/** Makes one move. False once the run is at its end. */
export function moveAtRandom(run, die) {
  const pick = list => list[die(list.length) - 1];
  const rest = run.hand.find(held => held.rest)?.id;
  if (run.agenda.length) {
    const whim = die(25);
    if (whim === 1 && run.hand.length && !moves.fleeingFault(run)) moves.flee(run, pick(run.hand).id);
    else if (whim === 2 && rest && moves.unfinished(run).includes(run.agenda[0].card)) moves.banish(run, rest);
    else playTask(run, die);
  } else {
    const [reach, whim, edge] = [map.reachOf(run), die(20), pick(map.edgesOf(run.at))];
    if (whim === 1 && rest) moves.playRest(run, rest);
    else if (whim === 2) moves.walk(run, pick([...reach.walked]));
    else if (whim === 3 && map.canToggleDoor(run, edge)) map.toggleDoor(run, edge.side);
    else if (reach.ways.size) moves.enter(run, pick([...reach.ways.keys()]));
    else if (moves.portcullisOf(run) && (rest || whim > 6)) moves.raisePortcullis(run, rest ?? 50);
    else return false;
  }
  if (!run.agenda.length) map.keepOpen(run);
  return true;
}

export const placesOf = run => [
  ...run.deck,
  ...run.discards,
  ...run.hand.flatMap(({ id, token }) => (token ? [] : id)),
  ...Object.values(run.rooms).flatMap(room => room.cards),
];

const MOST_MOVES = 5000;

/** `visit` sees the run after every move, and may return an earlier one to go on from. */
export function delve(seed, { options, tokens, visit } = {}) {
  const die = dieOf(streamFrom(`${seed}/choices`));
  let run = dealCastle(seed, options, tokens);
  for (let made = 0; moveAtRandom(run, die); made++) {
    if (made > MOST_MOVES) throw new Error(`The run of ${seed} does not end`);
    run = visit?.(run, die) ?? run;
  }
  return run;
}
