// Units of length, by the game's own rounding: 5 ft is 1.5 m.

/** Each size in feet, with its names apart by spaces. */
export const LENGTHS: [names: string, feet: number][] = [
  ["ft foot feet ' ’ ′", 1],
  ["yd yds yard yards", 3],
  ["mi mile miles", 5280],
  ["m meter meters metre metres mètre mètres metro metros metri", 10 / 3],
  ["km kilometer kilometers kilometre kilometres", 10_000 / 3],
];

export function feetIn(unit: string): number | undefined {
  const name = unit.trim().toLowerCase().replace(/\.$/, "");
  return LENGTHS.find(([names]) => names.split(" ").includes(name))?.[1];
}
