import { COMPLICATIONS, type ComplicationTable } from "../../src/rules/downtime/complications.ts";
import { MISHAPS } from "../../src/rules/downtime/invention.ts";
import { text } from "../../tools/lang.ts";
import { rollTable, type TableRow } from "../../tools/packs/define.ts";

const complicationRows = (table: ComplicationTable): TableRow[] =>
  COMPLICATIONS[table].map(({ id, rival }, i) => ({
    range: [i + 1, i + 1],
    name: text(`downtime.complications.${id}.name`),
    description: text(`downtime.complications.${id}.text`) + (rival ? ` ${text("downtime.rival")}` : ""),
  }));

const mishapRows = MISHAPS.map(({ id, range }): TableRow => ({
  range,
  name: text(`downtime.mishaps.${id}.name`),
  description: text(`downtime.mishaps.${id}.rule`),
}));

/** The journal shows these too. */
export const ROLLED = [
  { key: "crafting", die: "d6", img: "icons/tools/smithing/anvil.webp", rows: complicationRows("crafting") },
  {
    key: "scribing",
    die: "d6",
    img: "icons/sundries/scrolls/scroll-bound-gold.webp",
    rows: complicationRows("scribing"),
  },
  {
    key: "mishaps",
    die: "d20",
    img: "icons/magic/light/explosion-star-glow-yellow.webp",
    rows: mishapRows,
    note: text("downtime.tables.level"),
  },
];

export default ROLLED.map(({ key, die, img, rows, note = "" }) => {
  const table = { name: text(`downtime.tables.${key}`), formula: `1${die}`, img, description: note };
  return rollTable(`downtime.${key}`, table, rows);
});
