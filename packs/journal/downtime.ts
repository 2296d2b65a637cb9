import { HEALING_POTIONS, MAGIC_ITEMS, SCROLLS, WORKWEEK } from "../../src/rules/downtime/recipes.ts";
import { text } from "../../tools/lang.ts";
import { htmlTable, manualEntry, type Page } from "../../tools/packs/journal.ts";
import { ROLLED } from "../tables/downtime.ts";

const word = (key: string): string => text(`downtime.tables.${key}`);

function terms({ days, gp }: { days: number; gp: number }): string[] {
  const weeks = text(days === WORKWEEK ? "downtime.workweek" : "downtime.workweeks", { count: days / WORKWEEK });
  return [days < WORKWEEK ? String(days) : `${days} (${weeks})`, gp.toLocaleString("en")];
}

function page(key: string, headings: string[], rows: (string | number)[][], note = ""): Page {
  return { key, name: word(key), html: htmlTable(headings, rows) + (note && `<p>${note}</p>`) };
}

const span = ([least, most]: readonly [number, number]): string =>
  least === most ? String(least) : most < Infinity ? `${least}–${most}` : `${least}+`;

const costs = [word("days"), word("gp")];

export default manualEntry("downtime", [
  page(
    "magic",
    [word("rarity"), word("cr"), ...costs],
    Object.entries(MAGIC_ITEMS).map(([rarity, { cr, workweeks, gp }]) => [
      word(`rarities.${rarity}`),
      span(cr),
      ...terms({ days: workweeks * WORKWEEK, gp }),
    ]),
    word("halved"),
  ),
  page(
    "potions",
    [word("potion"), ...costs],
    Object.entries(HEALING_POTIONS).map(([id, row]) => [word(`potionNames.${id}`), ...terms(row)]),
  ),
  page(
    "scrolls",
    [text("downtime.fields.level"), ...costs],
    SCROLLS.map((row, level) => [level || word("cantrip"), ...terms(row)]),
  ),
  ...ROLLED.map(({ key, die, rows, note }) =>
    page(
      key,
      [die, word("result"), word("effect")],
      rows.map(({ range, name, description = "" }) => [span(range), name, description]),
      note,
    ),
  ),
]);
