// The order in which a wave's declarations land (INIT-6 to INIT-8). Those bound together stay together.

export const BONDS = ["link", "merge", "clash"] as const;
export type BondKind = (typeof BONDS)[number];

export interface Landing {
  id: string;
  initiative: number;
  bond?: { id: string; kind: BondKind } | undefined;
}

/** The first place at or after `index` that is not inside a bond. */
function gapFrom(list: Landing[], index: number): number {
  const isInside = (at: number): boolean => !!list[at]?.bond && list[at].bond.id === list[at - 1]?.bond?.id;
  let at = index;
  while (isInside(at)) at++;
  return at;
}

/** A new declaration lands after all who rolled as high. */
export function insert<T extends Landing>(list: T[], entry: T): T[] {
  const behind = list.findLastIndex(other => other.initiative >= entry.initiative);
  return list.toSpliced(gapFrom(list, behind + 1), 0, entry);
}

/** A bond of one is no bond. */
export function withoutLoneBonds<T extends Landing>(list: T[]): T[] {
  const isShared = (entry: T): boolean => list.some(other => other !== entry && other.bond?.id === entry.bond?.id);
  return list.map(entry => (entry.bond && !isShared(entry) ? { ...entry, bond: undefined } : entry));
}

/** Gather declarations at the first one's place. In a clash the higher initiative lands first. */
export function bind<T extends Landing>(list: T[], ids: string[], bond: Landing["bond"]): T[] {
  const chosen = list.filter(({ id }) => ids.includes(id)).map(entry => ({ ...entry, bond }));
  if (bond?.kind === "clash") chosen.sort((a, b) => b.initiative - a.initiative);
  const rest = list.filter(({ id }) => !ids.includes(id));
  const first = list.findIndex(({ id }) => ids.includes(id));
  return withoutLoneBonds(rest.toSpliced(gapFrom(rest, Math.max(first, 0)), 0, ...chosen));
}

/** Put one declaration where another is. Within a bond the two change order; otherwise whole bonds move. */
export function moveOnto<T extends Landing>(list: T[], id: string, ontoId: string): T[] {
  const [entry, onto] = [id, ontoId].map(wanted => list.find(other => other.id === wanted));
  if (!entry || !onto || entry === onto) return list;
  const isWithin = entry.bond && entry.bond.id === onto.bond?.id;
  const unitOf = (one: T): T[] =>
    one.bond && !isWithin ? list.filter(other => other.bond?.id === one.bond?.id) : [one];
  const [moving, target] = [unitOf(entry), unitOf(onto)];
  const rest = list.filter(other => !moving.includes(other));
  const start = rest.findIndex(other => target.includes(other));
  return rest.toSpliced(list.indexOf(entry) < list.indexOf(onto) ? start + target.length : start, 0, ...moving);
}

/** INIT-6: whoever lands later in a clash has lost it. */
export function hasLostClash(list: Landing[], entry: Landing): boolean {
  return entry.bond?.kind === "clash" && list.find(other => other.bond?.id === entry.bond?.id) !== entry;
}
