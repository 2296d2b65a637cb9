// The map (DECK-1). A card and the turned card beside it span the same distance either way, so rooms sit on a square grid.
import { dieOf, shuffled } from "./random.ts";
import { type Door, forbid, type Room, type Run } from "./run.ts";

export type Cell = string;

export const SIDES = ["north", "east", "south", "west"] as const;
export type Side = (typeof SIDES)[number];

const STEPS = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] } as const;

export const FIRST_ROOM = "0,0";
export const GATE = "0,1";

export function pointOf(cell: Cell): [x: number, y: number] {
  const comma = cell.indexOf(",");
  return [Number(cell.slice(0, comma)), Number(cell.slice(comma + 1))];
}

export function isUpright(cell: Cell): boolean {
  const [x, y] = pointOf(cell);
  return (x + y) % 2 === 0;
}

export interface Edge {
  side: Side;
  from: Cell;
  to: Cell;
  /** The key of its door: the sum of the two cells, which is the same from either side. */
  key: string;
}

const edges = new Map<Cell, Edge[]>();

export function edgesOf(from: Cell): readonly Edge[] {
  const known = edges.get(from);
  if (known) return known;
  const [x, y] = pointOf(from);
  const found = SIDES.map(side => {
    const [dx, dy] = STEPS[side];
    return { side, from, to: `${x + dx},${y + dy}`, key: `${2 * x + dx},${2 * y + dy}` };
  });
  edges.set(from, found);
  return found;
}

export const roomAt = (run: Run, cell = run.at): Room => run.rooms[cell] ?? forbid("noRoom");

/** The door by which the party came into its room. */
export const doorBehind = (run: Run): Door | undefined =>
  run.doors[edgesOf(run.at).find(({ to }) => to === run.from)?.key ?? ""];

export interface Reach {
  /** The turned rooms that the party can walk to, nearest first. */
  walked: Set<Cell>;
  /** The way into each face-down room that it can enter: a secret door if there is one, or else the nearest. */
  ways: Map<Cell, Edge>;
}

export function reachOf(run: Run): Reach {
  const [walked, ways] = [new Set([run.at]), new Map<Cell, Edge>()];
  for (const cell of walked) {
    for (const edge of edgesOf(cell)) {
      const [door, room] = [run.doors[edge.key], run.rooms[edge.to]];
      if (!door || door.barred) continue;
      if (room ? room.turned : run.outside.includes(edge.to)) walked.add(edge.to);
      else if (room && (door.secret || !ways.has(edge.to))) ways.set(edge.to, edge);
    }
  }
  return { walked, ways };
}

/** Takes the top card, and notes the room that the last one goes to. */
export function takeTop(run: Run, cell: Cell): string | undefined {
  const card = run.deck.shift();
  if (card && !run.deck.length) run.last = cell;
  return card;
}

export function layCard(run: Run, cell: Cell): void {
  const card = takeTop(run, cell);
  if (card) run.rooms[cell] = { cards: [card], turned: false };
}

/** With no card to lay behind it, a door is a dead end (DECK-9). */
function openDoor(run: Run, { key, to }: Edge): void {
  run.doors[key] = run.rooms[to] && run.options.secretDoors ? { secret: true } : {};
  if (!run.rooms[to]) layCard(run, to);
}

const isFree = (run: Run, { to }: Edge): boolean => !run.rooms[to] && !run.outside.includes(to);

/** 1d4 doors for the party's room, counting those that already lead into it. Returns the roll. */
export function rollDoors(run: Run): number {
  const die = dieOf(run.layout);
  const [rolled, all] = [die(4), edgesOf(run.at)];
  const walls = all.filter(({ key, to }) => !run.doors[key] && !run.outside.includes(to));
  const wanted = Math.max(rolled - all.filter(({ key }) => run.doors[key]).length, 0);
  const chosen = shuffled(walls, die)
    .sort((a, b) => Number(isFree(run, b)) - Number(isFree(run, a)))
    .slice(0, wanted);
  if (run.options.exit && run.last === run.at && rolled > 1) {
    roomAt(run).exit = true;
    const way = chosen[0] && isFree(run, chosen[0]) ? chosen.shift() : undefined;
    if (way) {
      run.doors[way.key] = {};
      run.outside.push(way.to);
    }
  }
  for (const edge of chosen) openDoor(run, edge);
  return rolled;
}

/** Whether a portcullis parts the party from somewhere that it has been, or could have gone. */
function isCutOff(run: Run, { walked }: Reach): boolean {
  const isBarred = Object.values(run.doors).some(door => door.barred);
  return (
    isBarred && (!walked.has(GATE) || Object.entries(run.rooms).some(([at, { turned }]) => turned && !walked.has(at)))
  );
}

/** When no unexplored door is left and cards remain, one more opens, as near to the party as it can. */
export function keepOpen(run: Run): boolean {
  if (!run.options.keepOpen || !run.deck.length) return false;
  if (
    edgesOf(run.at).some(({ key, to }) => run.rooms[to]?.turned === false && run.doors[key] && !run.doors[key].barred)
  )
    return false;
  const reach = reachOf(run);
  if (reach.ways.size || isCutOff(run, reach)) return false;
  for (const cell of reach.walked) {
    const walls = run.rooms[cell] ? edgesOf(cell).filter(edge => isFree(run, edge)) : [];
    const [wall] = shuffled(walls, dieOf(run.layout));
    if (!wall) continue;
    openDoor(run, wall);
    return true;
  }
  return false;
}

export type Standing = "busy" | "exploring" | "trapped" | "explored";

export function standingOf(run: Run, reach = reachOf(run)): Standing {
  if (run.agenda.length) return "busy";
  if (reach.ways.size) return "exploring";
  return isCutOff(run, reach) ? "trapped" : "explored";
}

/** The GM may open any wall, and wall up a door that leads nowhere or is the only way to a face-down room. */
export function canToggleDoor(run: Run, { key, to }: Edge): boolean {
  const room = run.rooms[to];
  if (!run.rooms[run.at] || run.outside.includes(to)) return false;
  if (!run.doors[key] || !room) return true;
  return !room.turned && edgesOf(to).every(edge => edge.key === key || !run.doors[edge.key]);
}

/** The card behind a door that is walled up goes back on top, so the next door that opens gets it. */
export function toggleDoor(run: Run, side: Side): void {
  const edge = edgesOf(run.at).find(other => other.side === side);
  if (!edge || !canToggleDoor(run, edge)) forbid("fixedDoor");
  if (!run.doors[edge.key]) return openDoor(run, edge);
  if (run.rooms[edge.to]) delete run.last;
  run.deck.unshift(...(run.rooms[edge.to]?.cards ?? []));
  delete run.rooms[edge.to];
  delete run.doors[edge.key];
}
