// The deck's pictures: an emblem in a lancet window, with the rank and the suit above it and the name below.
import { clubs } from "./clubs.ts";
import { diamonds, jokers } from "./diamonds.ts";
import { hearts } from "./hearts.ts";
import { lettering } from "./lettering.ts";
import { bat, castle, moon, PIPS, sparks } from "./motifs.ts";
import { at, box, group, oval, repeat } from "./pen.ts";
import { PORTRAITS } from "./portraits.ts";
import { spades } from "./spades.ts";

const EMBLEMS = { ...spades, ...clubs, ...hearts, ...diamonds, ...jokers };
const BONE = "#f6eedb";

type Palette = Record<"frame" | "trim" | "text" | "light" | "dusk" | "far" | "ink" | "hot", string>;

// The black suits have dark frames and the red suits pale ones, so bad and good differ without colour vision.
// prettier-ignore
const PALETTES = {
  S: { frame: "#12131f", trim: "#9aa8cc", text: BONE, light: "#c9d8ee", dusk: "#42548c", far: "#36426f", ink: "#0d0e18", hot: "#e2372f" },
  C: { frame: "#0f1a16", trim: "#9dba8a", text: BONE, light: "#dbe8a8", dusk: "#37704f", far: "#2b5540", ink: "#0a130f", hot: "#f0a22b" },
  H: { frame: "#f3e8d0", trim: "#a3202e", text: "#8f1626", light: "#ffe6bd", dusk: "#dd6a5c", far: "#9c3a42", ink: "#3a0d18", hot: "#e03a2e" },
  D: { frame: "#f3e8d0", trim: "#b23a17", text: "#9c2a10", light: "#fff2b8", dusk: "#e09a2b", far: "#ab6420", ink: "#35160b", hot: "#dc4420" },
  joker: { frame: "#2c1745", trim: "#e2bd63", text: BONE, light: "#f3dcf2", dusk: "#8552b0", far: "#573481", ink: "#190b2b", hot: "#f2b632" },
  back: { frame: "#22101a", trim: "#c59d52", text: BONE, light: "#b8463f", dusk: "#3f1226", far: "#34111f", ink: "#11070d", hot: "#f2b632" },
} satisfies Record<string, Palette>;

const fill = (d: string, colour: string): string => `<path d="${d}" fill="${colour}"/>`;
const stroke = (d: string, colour: string, width: number): string =>
  `<path d="${d}" fill="none" stroke="${colour}" stroke-width="${width}"/>`;

/** Foundry's canvas rasterises an SVG at its stated size, so that is twice the drawing's. */
function svg(width: number, height: number, palette: Palette, ...parts: string[]): string {
  const { ink, far, hot, light, dusk } = palette;
  const tones = `.ink{fill:${ink}}.far{fill:${far}}.bone{fill:${BONE};stroke:${ink}}.hot{fill:${hot};stroke:${ink}}.gold{fill:#f7c845;stroke:${ink}}.venom{fill:#9bd93c;stroke:${ink}}.line,.cut,.gleam{fill:none;stroke-linecap:round}.line{stroke:${ink}}.cut{stroke:${BONE}}.gleam{stroke:${hot}}`;
  const glow = `<radialGradient id="glow" r=".62"><stop offset=".2" stop-color="${light}"/><stop offset="1" stop-color="${dusk}"/></radialGradient>`;
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${2 * width}" height="${2 * height}" viewBox="0 0 ${width} ${height}" stroke-linejoin="round"><style>${tones}</style>${glow}${parts.join("")}</svg>`;
}

/** A drawing seen through an opening, against rays that spread from x, y. */
function view(opening: string, x: number, y: number, palette: Palette, drawing: string): string {
  const ray = (i: number): string => `<path transform="rotate(${i * 7.5})" d="M0 0 -5 -340H5Z"/>`;
  const rays = `<g transform="translate(${x} ${y})" fill="${palette.ink}" opacity=".13">${repeat(48, ray)}</g>`;
  const scene = fill(opening, "url(#glow)") + rays + drawing;
  return `<clipPath id="opening"><path d="${opening}"/></clipPath><g clip-path="url(#opening)">${scene}</g>`;
}

function blank({ frame, trim, ink }: Palette): string {
  const edge = `<rect x=".75" y=".75" width="248.5" height="348.5" rx="14" fill="${frame}" stroke="${ink}" stroke-width="1.5"/>`;
  return `${edge}<rect x="7" y="7" width="236" height="336" rx="9" fill="none" stroke="${trim}" stroke-width="1.6"/>`;
}

function lancet(foot: number, palette: Palette, drawing: string): string {
  const opening = `M22 ${foot}V150C22 96 70 52 125 26C180 52 228 96 228 150V${foot}Z`;
  const moulding = `M16 ${foot + 6}V150C16 92 66 47 125 19C184 47 234 92 234 150V${foot + 6}Z`;
  const emblem = group(`translate(27 ${foot - 200}) scale(1.96)`, drawing);
  return (
    view(opening, 125, foot - 108, palette, emblem) +
    stroke(opening, palette.trim, 3) +
    stroke(moulding, palette.trim, 1)
  );
}

/** A long name is broken at the space nearest its middle. */
function linesOf(name: string): string[] {
  const spaces = [...name.matchAll(/ /g)].map(({ index }) => index);
  const [cut] = spaces.sort((a, b) => Math.abs(2 * a - name.length) - Math.abs(2 * b - name.length));
  return name.length > 11 && cut ? [name.slice(0, cut), name.slice(cut + 1)] : [name];
}

export function face(key: string, name: string): string {
  const emblem = EMBLEMS[key];
  if (!emblem) throw new Error(`${name} has no emblem`);
  const suit = (key.startsWith("joker") ? "joker" : key.slice(-1)) as keyof typeof PIPS;
  const palette = PALETTES[suit];
  const pip = (x: number): string => at(x, 38, 0.4, fill(PIPS[suit], palette.text));
  const rank = suit === "joker" ? pip(39) : lettering(key.slice(0, -1), 39, 38, 36, 42, palette.text);
  const lines = linesOf(name);
  const height = lines.length > 1 ? 18 : 23;
  const title = lines.map((text, i) =>
    lettering(text, 125, 310 + (i - (lines.length - 1) / 2) * 26, height, 208, palette.text),
  );
  return svg(250, 350, palette, blank(palette), lancet(272, palette, emblem.join("")), rank, pip(211), ...title);
}

const skyline = [
  moon(50, 32, 30),
  castle,
  at(22, 20, 0.2, bat, -14),
  at(70, 2, 0.15, bat, 12),
  sparks([8, 40, 6], [92, 34, 7], [44, -12, 6]),
].join("");

export function back(): string {
  const palette = PALETTES.back;
  const pips = [PIPS.S, PIPS.H, PIPS.C, PIPS.D].map((pip, i) => at(65 + i * 40, 322, 0.2, fill(pip, palette.trim)));
  const corners = [36, 214].map(x =>
    at(
      x,
      36,
      1,
      repeat(4, i => at(50, 50, 1, stroke(oval(50, 42, 7), palette.trim, 1.4), i * 90)),
    ),
  );
  return svg(250, 350, palette, blank(palette), lancet(296, palette, at(50, 44, 1.12, skyline)), ...corners, ...pips);
}

export const cover = (): string =>
  svg(
    600,
    240,
    PALETTES.back,
    view(
      box(0, 0, 600, 240),
      300,
      100,
      PALETTES.back,
      at(300, 125, 2.1, skyline) + fill("M0 240V226Q300 196 600 226V240Z", PALETTES.back.ink),
    ),
  );

export function portraits(): Record<string, string> {
  const disc = oval(100, 100, 94);
  return Object.fromEntries(
    Object.entries(PORTRAITS).map(([key, [suit, drawing]]) => {
      const palette = PALETTES[suit];
      const picture = view(disc, 100, 100, palette, at(100, 102, 1.72, drawing));
      return [key, svg(200, 200, palette, picture, stroke(disc, palette.ink, 10), stroke(disc, palette.trim, 3))];
    }),
  );
}
