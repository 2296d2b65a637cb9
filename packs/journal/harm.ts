import { TABLES } from "../../src/rules/harm/tables.ts";
import type { Harm } from "../../src/rules/harm/heavy-hit.ts";
import { text } from "../../tools/lang.ts";
import { htmlTable, manualEntry, type Page } from "../../tools/packs/journal.ts";

function tablePage(harm: Harm, headings: string[], parts: string[]): Page {
  const rows = TABLES[harm].map(({ key, range }) => [
    [...new Set(range)].join("–"),
    ...parts.map(part => text(`harm.${harm}.${key}.${part}`)),
  ]);
  return { key: harm, name: text(`harm.tables.${harm}`), html: htmlTable(headings, rows) };
}

export default manualEntry("harm", [
  tablePage("injury", ["d20", "Injury", "What it does", "How it ends"], ["name", "does", "ends"]),
  tablePage("shock", ["d10", "Result", "What it does"], ["name", "does"]),
]);
