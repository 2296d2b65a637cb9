import { HARMS } from "../../src/rules/harm/heavy-hit.ts";
import { TABLE_DICE, TABLES } from "../../src/rules/harm/tables.ts";
import { text } from "../../tools/lang.ts";
import { rollTable } from "../../tools/packs/define.ts";

export default HARMS.map(harm =>
  rollTable(
    `harm.table.${harm}`,
    { name: text(`harm.tables.${harm}`), formula: TABLE_DICE[harm] },
    TABLES[harm].map(({ key, range, img }) => ({
      range,
      img,
      name: text(`harm.${harm}.${key}.name`),
      description: `<p>${text(`harm.${harm}.${key}.does`)}</p>`,
      flags: { hearthrules: { row: [1, key] } },
    })),
  ),
);
