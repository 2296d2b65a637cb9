// Prints each budget beside its measured figure. `npm run bench -- turns harm` runs those cases alone.
import { readdirSync } from "node:fs";

const folder = new URL("cases/", import.meta.url);
const wanted = process.argv.slice(2);
const cases = readdirSync(folder).filter(file => !wanted.length || wanted.includes(file.replace(".mjs", "")));
const shown = (value, unit) => `${Number(value.toFixed(2))}${unit}`;

console.log(`On ${process.env.DND5E_DIR ? "the real dnd5e" : "the dnd5e double"}, Node ${process.version}\n`);
console.log("| What | Measured | Budget | |\n|---|---|---|---|");
for (const file of cases) {
  const { default: measure } = await import(new URL(file, folder));
  for (const { what, value, most, unit, note } of await measure()) {
    const isOver = most !== undefined && value > most;
    const budget = most === undefined ? "" : `≤ ${shown(most, unit)}`;
    console.log(`| ${what} | ${shown(value, unit)} | ${budget} | ${isOver ? "OVER " : ""}${note} |`);
    if (isOver) process.exitCode = 1;
  }
}
