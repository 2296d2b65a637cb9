// Rolling on the module's tables, or on a GM's own.
import * as v from "valibot";
import { el } from "../../core/dom.ts";
import { notify, t } from "../../core/text.ts";
import { rowFor } from "../../rules/dice.ts";
import type { Harm } from "../../rules/harm/heavy-hit.ts";
import { TABLE_DICE, TABLES, type Shock } from "../../rules/harm/tables.ts";
import type { AnyDocument } from "../../system/documents.ts";
import { rollFormula } from "../../system/rolls.ts";
import { rowFlag } from "./marks.ts";
import { settingsOf } from "./settings.ts";

const PLAIN_IMAGE = "icons/svg/down.svg";
const LONGEST_NAME = 80;

/** `key` names a row that the module knows. `name` and `description`, which is HTML, come from a GM's own table. */
export const Result = v.object({
  key: v.optional(v.string()),
  name: v.optional(v.string()),
  description: v.optional(v.string()),
  img: v.string(),
  roll: v.optional(v.number()),
});
export type Result = v.InferOutput<typeof Result>;

type TableRow = AnyDocument & {
  name: string;
  description: string;
  img: string | null;
  range: [number, number];
  documentUuid: string | null;
};

interface Table {
  results: { contents: TableRow[] };
  roll(): Promise<{ roll: { total: number }; results: TableRow[] }>;
}

const asResult = ({ key, img }: Shock): Result => ({ key, img });

export const resultName = (harm: Harm, { key, name }: Result): string =>
  name || t(key ? `harm.${harm}.${key}.name` : `harm.titles.${harm}`);

function plainText(html: string): string {
  // A template's content loads and runs nothing.
  const holder = Object.assign(el("template"), { innerHTML: html });
  return holder.content.textContent?.trim() ?? "";
}

export const resultText = (harm: Harm, { key, description = "" }: Result): string =>
  key ? t(`harm.${harm}.${key}.does`) : plainText(description);

async function documentFrom(uuid: string | null): Promise<AnyDocument | undefined> {
  try {
    return ((uuid && (await fromUuid(uuid))) || undefined) as AnyDocument | undefined;
  } catch {
    // A setting can hold anything.
    return undefined;
  }
}

async function ownTable(harm: Harm): Promise<Table | undefined> {
  const uuid = settingsOf[harm].table();
  const table = await documentFrom(uuid);
  if (table instanceof RollTable && table.results.size) return table as unknown as Table;
  if (uuid) notify("warn", "harm.warn.noTable", { table: t(`harm.titles.${harm}`) });
  return undefined;
}

async function read(harm: Harm, row: TableRow): Promise<Result> {
  const marked = rowFlag.read((await documentFrom(row.documentUuid)) ?? row);
  const known = TABLES[harm].find(({ key }) => key === marked);
  const name = row.name || plainText(row.description).slice(0, LONGEST_NAME);
  return known ? { ...asResult(known), name } : { name, description: row.description, img: row.img || PLAIN_IMAGE };
}

export async function rollResult(harm: Harm): Promise<Result> {
  const drawn = await (await ownTable(harm))?.roll();
  if (drawn?.results[0]) return { ...(await read(harm, drawn.results[0])), roll: drawn.roll.total };
  const { total } = await rollFormula(TABLE_DICE[harm]);
  return { ...asResult(rowFor<Shock>(TABLES[harm], total)), roll: total };
}

export async function allResults(harm: Harm): Promise<{ range: readonly [number, number]; result: Result }[]> {
  const rows = (await ownTable(harm))?.results.contents.toSorted((a, b) => a.range[0] - b.range[0]);
  if (!rows) return TABLES[harm].map(row => ({ range: row.range, result: asResult(row) }));
  return Promise.all(rows.map(async row => ({ range: row.range, result: await read(harm, row) })));
}
