// The deck's capitals, drawn as pen strokes ten units high, so that a face needs no font.
import { group } from "./pen.ts";

const O = "M4.5 0C-1.5 0-1.5 10 4.5 10S10.5 0 4.5 0Z";
const C = "M7.6 2.4V1C4-1.4 0 .8 0 5S4 11.4 7.8 8.8";
const P = "M1 0V10M0 10H2.4M0 0H3C7.6 0 7.6 5.4 3 5.4H1";
const F = "M1 0V10M0 0H6V1.6M1 4.9H4.6";

const GLYPHS: Record<string, [width: number, strokes: string]> = {
  A: [8.4, "M.9 10 4.2 0 7.5 10M2.1 6.6H6.3M0 10H2M6.3 10H8.4"],
  B: [6.8, "M1 0V10M0 0H3C7 0 7 4.6 3 4.6H1M3 4.6C8 4.6 8 10 3.2 10H0"],
  C: [7.8, C],
  D: [8.2, "M1 0V10M0 0H3C10 0 10 10 3 10H0"],
  E: [6.3, `${F}M0 10H6.3V8.3`],
  F: [6, `${F}M0 10H2.4`],
  G: [8.4, `${C}V5.8M6.2 5.8H8.5`],
  H: [8.4, "M1 0V10M7.4 0V10M1 5H7.4M0 0H2M0 10H2M6.4 0H8.4M6.4 10H8.4"],
  I: [2.2, "M1.1 0V10M0 0H2.2M0 10H2.2"],
  J: [5, "M3.8 0V7C3.8 11 0 10.6 0 8.4M2.2 0H5.2"],
  K: [7.8, "M1 0V10M6.4 0 1.6 5 6.8 10M0 0H2M0 10H2M5.4 0H7.4M6 10H7.8"],
  L: [6, "M1 0V10M0 0H2.2M0 10H6V8.3"],
  M: [10.6, "M.9 10 1.5 0 5.3 9 9.1 0 9.7 10M0 10H2M8.6 10H10.6M.4 0H1.5M9.1 0H10.2"],
  N: [8.4, "M1 10V0L7.4 10V0M0 10H2M0 0H1M6.4 0H8.4"],
  O: [9, O],
  P: [6.4, P],
  Q: [9, `${O}M4.4 7.4Q7 11.8 9.6 11.2`],
  R: [7.6, `${P}M3.4 5.4 6.6 10H7.6`],
  S: [5.8, "M5.3 2.2V.8C1-1.6-2 3 2.9 4.9S5 11.8 .2 9.1V7.6"],
  T: [7.4, "M3.7 0V10M0 1.6V0H7.4V1.6M2.4 10H5"],
  U: [8.4, "M1 0V6.4C1 11.3 7.4 11.3 7.4 6.4V0M0 0H2M6.4 0H8.4"],
  V: [8.2, "M.9 0 4.1 10 7.3 0M0 0H2M6.2 0H8.2"],
  W: [11.8, "M.9 0 3.3 10 5.9 1.4 8.5 10 10.9 0M0 0H2M9.8 0H11.8"],
  X: [7.6, "M1 0 6.6 10M6.6 0 1 10M0 0H2M5.6 0H7.6M0 10H2M5.6 10H7.6"],
  Y: [7.6, "M.9 0 3.8 5.6 6.7 0M3.8 5.6V10M0 0H2M5.6 0H7.6M2.5 10H5.1"],
  Z: [6.8, "M.3 1.6V0H6.5L.2 10H6.8V8.3"],
  0: [5.4, "M2.7 0C-.9 0-.9 10 2.7 10S6.3 0 2.7 0Z"],
  1: [2.6, "M0 1.4 1.4 0V10M0 10H2.8"],
  2: [6, "M.3 2.4C.6-1 5.8-.8 5.6 2.8 5.4 5.4 1.6 7.4 0 10H6V8.6"],
  3: [6, "M.4 1.2C3-1.6 8.4 2 2.6 4.6 8.8 5.4 5 12.4 0 9"],
  4: [6.8, "M4.9 10V0L0 7H6.8"],
  5: [6, "M5.4 0H1L.6 4.4C8 2.2 7.2 12.6 0 9.2"],
  6: [6, "M4.9 0C-1.4 1.6-1.2 10 3 10 7.4 10 7 2 .3 5"],
  7: [6, "M0 1.6V0H6Q3 5 2.2 10"],
  8: [6, "M3 4.6C-1 3 0 0 3 0S7 3 3 4.6-.6 10 3 10 7.4 6.4 3 4.6Z"],
  9: [6, "M1.1 10C7.4 8.4 7.2 0 3 0-1.4 0-1 8 5.7 5"],
  "!": [1.4, "M.7 0V6.6M.7 9.4V10"],
  "’": [0.8, "M.8 0Q1 1.8 0 2.8"],
  " ": [2.2, ""],
};
const GAP = 2.2;

/** One line centred on x, y. It is squeezed if it would be wider than `room`. */
export function lettering(text: string, x: number, y: number, height: number, room: number, colour: string): string {
  let width = -GAP;
  const letters = Array.from(text.toUpperCase(), letter => {
    const glyph = GLYPHS[letter];
    if (!glyph) throw new Error(`The deck's alphabet has no ${letter}`);
    const left = width + GAP;
    width = left + glyph[0];
    return `<path transform="translate(${left.toFixed(1)})" d="${glyph[1]}"/>`;
  }).join("");
  const scale = height / 10;
  const across = Math.min(scale, room / width).toFixed(3);
  // Each stroke is made twice, side by side, which thickens the uprights as a broad nib does.
  const nib = group("translate(-.33)", letters) + group("translate(.33)", letters);
  const placed = group(`translate(${x} ${y}) scale(${across} ${scale}) translate(${(-width / 2).toFixed(1)} -5)`, nib);
  return `<g fill="none" stroke="${colour}" stroke-width=".95" stroke-linecap="round">${placed}</g>`;
}
