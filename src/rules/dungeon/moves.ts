// What the party can do between the steps of a card: go on, go back, flee, and spend what it holds.
import { lift, shuffleBack } from "./deck.ts";
import { type Cell, doorBehind, layCard, reachOf, rollDoors, roomAt } from "./map.ts";
import { dieOf } from "./random.ts";
import { forbid, type Held, type Length, type Run } from "./run.ts";

const ALERT_PERCENT = 50;

/** Walk to a face-down room by the doors that are known, and turn its card. */
export function enter(run: Run, cell: Cell): void {
  if (run.agenda.length) forbid("busy");
  const way = reachOf(run).ways.get(cell) ?? forbid("noWay");
  const room = roomAt(run, cell);
  [run.from, run.at, room.turned] = [way.from, cell, true];
  rollDoors(run);
  run.agenda = room.cards.map(card => ({ card, step: { type: "face", cards: [card] } }));
}

export function walk(run: Run, cell: Cell): void {
  if (run.agenda.length) forbid("busy");
  if (!reachOf(run).walked.has(cell)) forbid("noWay");
  run.from = run.at = cell;
}

export function takeIntoHand(run: Run, card: string, rest?: Length): void {
  const room = roomAt(run);
  if (!lift(run, card)) return;
  room.taken ??= card;
  run.hand.push({ id: card, ...(rest && { rest }) });
}

function spend(run: Run, id: string, needsRest: boolean): Held {
  const held = run.hand.find(other => other.id === id && (other.rest || !needsRest)) ?? forbid("notHeld");
  run.hand = run.hand.filter(other => other !== held);
  if (!held.token) run.discards.push(id);
  return held;
}

export function playRest(run: Run, id: string): Length {
  if (run.agenda.length) forbid("busy");
  return spend(run, id, true).rest ?? forbid("notHeld");
}

/** The cards of this room that have not been played out. */
export function unfinished(run: Run): string[] {
  const pending = run.agenda.flatMap(({ card, step, joined = [] }) => [
    ...(step.type === "face" ? step.cards : [card]),
    ...joined,
  ]);
  return run.rooms[run.at]?.cards.filter(card => pending.includes(card)) ?? [];
}

function sendBack(run: Run, cards: string[]): void {
  for (const card of cards) lift(run, card);
  shuffleBack(run, cards);
}

export function fleeingFault(run: Run): string | undefined {
  if (!run.options.fleeing || !unfinished(run).length) return "nothingToFlee";
  const step = run.agenda[0]?.step;
  if (step?.type === "fight" && step.sealed) return "sealed";
  return doorBehind(run)?.barred ? "barred" : undefined;
}

/** DECK-8. What had been played out in the room is discarded. Returns whether this alerted the dungeon. */
export function flee(run: Run, id: string): boolean {
  const fault = fleeingFault(run);
  if (fault) forbid(fault);
  spend(run, id, false);
  const mayAlert = run.options.alert && !run.alerted && run.agenda[0]?.muster?.clever;
  const alerts = Boolean(mayAlert) && dieOf(run.luck)(100) <= ALERT_PERCENT;
  sendBack(run, unfinished(run));
  run.discards.push(...roomAt(run).cards);
  layCard(run, run.at);
  Object.assign(run, { at: run.from, agenda: [], alerted: run.alerted || alerts });
  return alerts;
}

/** DECK-5: a kept rest sends the encounter that is being faced back into the deck. The party stays. */
export function banish(run: Run, id: string): string[] {
  const [task] = run.agenda;
  const faced = [task?.card, ...(task?.together ?? [])];
  const cards = unfinished(run).filter(card => faced.includes(card));
  if (!cards.length) forbid("nothingToFlee");
  spend(run, id, true);
  sendBack(run, cards);
  run.agenda = run.agenda.filter(({ card }) => !faced.includes(card));
  return cards;
}

/** The Strength that breaks the lightest portcullis that is down, if one is. */
export function portcullisOf(run: Run): number | undefined {
  const strengths = Object.values(run.doors).flatMap(door => door.barred ?? []);
  return strengths.length ? Math.min(...strengths) : undefined;
}

export function dropPortcullis(run: Run, strength: number): void {
  const door = doorBehind(run);
  if (door) door.barred = strength;
}

/** By the party's Strength, or by the id of a kept rest. */
export function raisePortcullis(run: Run, means: number | string): void {
  const needed = portcullisOf(run) ?? forbid("noPortcullis");
  if (typeof means === "string") spend(run, means, true);
  else if (means < needed) forbid("tooWeak");
  delete Object.values(run.doors).findLast(door => door.barred === needed)?.barred;
}
