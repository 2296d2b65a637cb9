// Who acts with whom, and in what order (INIT-1 to INIT-5, INIT-9, INSP-3). No initiative number is ever changed.

export const MODES = ["standard", "prior", "teamUp", "tiered"] as const;
export type Mode = (typeof MODES)[number];

export const TOP_TIER = 5;

export interface Entrant {
  id: string;
  initiative: number | null;
  /** Defeated or hidden, and so no obstacle between two neighbours. */
  unseen: boolean;
}

/** What the table has decided about one encounter. Each mode reads its own part, so changing mode loses nothing. */
export interface Order {
  /** In place of the world's mode. */
  mode?: Mode | undefined;
  /** The roll, and who tied with it but stood ahead, keep the rotation once the instigator has left. */
  instigator?: { id: string; initiative: number | null; ahead: string[] } | undefined;
  pairs: [string, string][];
  /** Each mover stands right behind the last of `follows` who is still in the fight. */
  moves: { id: string; follows: string[] }[];
  /** A tier in place of the rolled one: for one round, or else for the rest of the fight. */
  tiers: { id: string; tier: number; round?: number | undefined }[];
}

export interface Style {
  mode: Mode;
  allowsPairs: boolean;
}

/** Those who share one turn. */
export interface Block {
  members: string[];
  tier?: number;
}

export const plainOrder = (): Order => ({ pairs: [], moves: [], tiers: [] });

export function tierOf(initiative: number): number {
  return Math.min(Math.max(Math.ceil(Math.floor(initiative) / 4), 1), TOP_TIER);
}

/** The tier in which an entrant acts in a round; none until it has rolled. */
export function tierIn(round: number, { id, initiative }: Entrant, order: Order): number | undefined {
  const own = order.tiers.filter(entry => entry.id === id);
  const chosen = own.findLast(entry => entry.round === round) ?? own.findLast(entry => entry.round === undefined);
  return chosen?.tier ?? (initiative === null ? undefined : tierOf(initiative));
}

/** `entrants` come in the system's own order, highest first. */
export function arrange(entrants: Entrant[], order: Order, style: Style, round: number): Block[] {
  if (style.mode === "tiered") return inTiers(entrants, order, round);
  const line = lineUp(entrants, order, style.mode);
  const partners = new Map(style.allowsPairs ? order.pairs.flatMap(pair => asNeighbours(line, pair)) : []);
  const seconds = new Set(partners.values());
  return line
    .filter(({ id }) => !seconds.has(id))
    .map(({ id }) => ({ members: [id, partners.get(id)].filter(member => member !== undefined) }));
}

export function areNeighbours(entrants: Entrant[], order: Order, mode: Mode, pair: [string, string]): boolean {
  return asNeighbours(lineUp(entrants, order, mode), pair).length > 0;
}

export function withInstigator(entrants: Entrant[], order: Order, id: string): Order {
  const index = entrants.findIndex(entrant => entrant.id === id);
  const initiative = entrants[index]?.initiative ?? null;
  const tied = entrants.slice(0, index).filter(entrant => entrant.initiative === initiative);
  return { ...order, instigator: { id, initiative, ahead: tied.map(entrant => entrant.id) } };
}

export function withoutPair(order: Order, id: string): Order {
  return { ...order, pairs: order.pairs.filter(pair => !pair.includes(id)) };
}

/** Move one entrant to just behind a block, which ends its team-up. */
export function withMove(order: Order, blocks: Block[], id: string, behind: number): Order {
  const follows = blocks.slice(0, behind + 1).flatMap(block => block.members.filter(member => member !== id));
  return { ...withoutPair(order, id), moves: [...order.moves, { id, follows }] };
}

/** Bring the order up to date with the entrants: pairs that were parted end, and the instigator's roll is noted. */
export function tidy(entrants: Entrant[], order: Order, style: Style): Order {
  const instigator = entrants.find(({ id }) => id === order.instigator?.id);
  const noted = instigator ? withInstigator(entrants, order, instigator.id) : order;
  if (!style.allowsPairs || !order.pairs.length) return noted;
  const line = lineUp(entrants, noted, style.mode);
  return { ...noted, pairs: order.pairs.filter(pair => asNeighbours(line, pair).length) };
}

function inTiers(entrants: Entrant[], order: Order, round: number): Block[] {
  const waves = new Map<number, string[]>();
  const unrolled: Block[] = [];
  for (const entrant of entrants) {
    const tier = tierIn(round, entrant, order);
    if (tier === undefined) unrolled.push({ members: [entrant.id] });
    else if (waves.has(tier)) waves.get(tier)?.push(entrant.id);
    else waves.set(tier, [entrant.id]);
  }
  return [...[...waves].sort(([a], [b]) => b - a).map(([tier, members]) => ({ members, tier })), ...unrolled];
}

function lineUp(entrants: Entrant[], order: Order, mode: Mode): Entrant[] {
  const line = mode === "prior" && order.instigator ? rotate(entrants, order.instigator) : [...entrants];
  for (const { id, follows } of order.moves) {
    const from = line.findIndex(entrant => entrant.id === id);
    if (from < 0) continue;
    const mover = line.splice(from, 1);
    const places = new Map(line.map((entrant, index) => [entrant.id, index]));
    const leader = follows.findLast(other => places.has(other));
    line.splice((places.get(leader ?? "") ?? -1) + 1, 0, ...mover);
  }
  return line;
}

function rotate(entrants: Entrant[], { id, initiative, ahead }: NonNullable<Order["instigator"]>): Entrant[] {
  const waits = (entrant: Entrant): boolean => entrant.initiative === null && entrant.id !== id;
  const rolled = entrants.filter(entrant => !waits(entrant));
  const comesAfter = (entrant: Entrant): boolean =>
    (entrant.initiative ?? 0) <= (initiative ?? Infinity) && !ahead.includes(entrant.id);
  const own = rolled.findIndex(entrant => entrant.id === id);
  const first = Math.max(own < 0 ? rolled.findIndex(comesAfter) : own, 0);
  return [...rolled.slice(first), ...rolled.slice(0, first), ...entrants.filter(waits)];
}

/** The pair in the order in which it stands, or nothing if someone stands between. */
function asNeighbours(line: Entrant[], pair: [string, string]): [string, string][] {
  const seen = line.filter(entrant => !entrant.unseen || pair.includes(entrant.id)).map(entrant => entrant.id);
  const at = seen.findIndex(id => pair.includes(id));
  const [first, second] = [seen[at], seen[at + 1]];
  return first && second && pair.includes(second) ? [[first, second]] : [];
}
