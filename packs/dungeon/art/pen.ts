// The engraver's tools. An emblem is drawn in a box of 100 by 100, in four tones that each suit's palette fills in.

const path = (tone: string, d: string, width?: number): string =>
  `<path class="${tone}" d="${d}"${width === undefined ? "" : ` stroke-width="${width}"`}/>`;

/** Fills: the silhouette, the distance behind it, an outlined pale shape, an outlined bright one, and a highlight. */
export const ink = (d: string): string => path("ink", d);
export const far = (d: string): string => path("far", d);
export const bone = (d: string, outline = 1.8): string => path("bone", d, outline);
export const hot = (d: string, outline = 1.4): string => path("hot", d, outline);
export const pale = (d: string): string => bone(d, 0);

/** The same in every suit. */
export const gold = (d: string, outline = 1.4): string => path("gold", d, outline);
export const venom = (d: string, outline = 1.4): string => path("venom", d, outline);

/** Strokes: dark, pale and bright. */
export const line = (d: string, width = 1.4): string => path("line", d, width);
export const cut = (d: string, width = 1.1): string => path("cut", d, width);
export const gleam = (d: string, width = 1.4): string => path("gleam", d, width);

/** A pale stroke with a dark edge, such as a bone or a rope. */
export const rod = (d: string, width: number): string => line(d, width + 2.6) + cut(d, width);

export const oval = (x: number, y: number, rx: number, ry = rx): string =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0Z`;

export const box = (x: number, y: number, width: number, height: number): string =>
  `M${x} ${y}h${width}v${height}h${-width}Z`;

export const group = (transform: string, ...parts: string[]): string =>
  `<g transform="${transform}">${parts.join("")}</g>`;

/** The drawing, scaled and turned, with its centre at x, y. */
export const at = (x: number, y: number, scale: number, drawing: string, turn = 0): string =>
  group(`translate(${x} ${y}) rotate(${turn}) scale(${scale}) translate(-50 -50)`, drawing);

export const flip = (...parts: string[]): string => group("matrix(-1 0 0 1 100 0)", ...parts);
export const both = (...parts: string[]): string => parts.join("") + flip(...parts);

export const repeat = (count: number, draw: (i: number) => string): string =>
  Array.from({ length: count }, (_, i) => draw(i)).join("");

export const around = (count: number, drawing: string): string =>
  repeat(count, i => group(`rotate(${(360 * i) / count} 50 50)`, drawing));

/** Closes the right half of an outline with its mirror image. The half is written in M, L, Q and C alone. */
export function sym(half: string): string {
  const segments = [...half.matchAll(/([MLQC])([^MLQC]+)/g)].map(([, command, numbers = ""]) => ({
    command,
    points: [...numbers.matchAll(/(-?[\d.]+) (-?[\d.]+)/g)].map(([, x, y]) => `${100 - Number(x)} ${y}`),
  }));
  const back = segments
    .slice(1)
    .map(
      ({ command, points }, i) =>
        `${command}${[...points.slice(0, -1).reverse(), segments[i]?.points.at(-1)].join(" ")}`,
    );
  return `${half}L${segments.at(-1)?.points.at(-1)}${back.reverse().join("")}Z`;
}
