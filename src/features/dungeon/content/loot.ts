// Rolling what a loot step gives, and making items of it.
import * as v from "valibot";
import { refuse } from "../../../core/faults.ts";
import { stored } from "../../../core/stored.ts";
import { t } from "../../../core/text.ts";
import { CARD_LIMITS, Loot, type StepOf } from "../../../rules/dungeon/card.ts";
import { diceFormula } from "../../../rules/dungeon/formula.ts";
import { isOfType } from "../../../system/activities.ts";
import { valueAt } from "../../../system/documents.ts";
import { rollFormula } from "../../../system/rolls.ts";
import { scrollOf } from "../../../system/spellcraft.ts";
import { randomSpell } from "../../../system/srd.ts";
import { copyOf } from "../../../system/stacks.ts";
import { valuablesSource, withBonus } from "../../../system/treasure.ts";
import { rarityOf } from "../../../system/versions.ts";
import { find, fromAnywhere } from "./lookup.ts";

const VALUABLES = "icons/containers/chest/chest-simple-box-gold-brown.webp";
const SCROLL = "icons/sundries/scrolls/scroll-bound-gold.webp";
const DEEPEST_TABLE = 5;
/** For one step, with the tables that its tables lead to. */
const MOST_ROLLS = 10 * CARD_LIMITS.rewards;
const SCROLL_LEVELS: Record<string, string> = {
  uncommon: "1d2 + 1",
  rare: "1d2 + 3",
  veryRare: "1d3 + 5",
  legendary: "9",
};

/** Something found, small enough to store. A spell stands for its scroll, and a table's line of text has no `item`. */
export const Find = v.object({
  item: v.string(),
  name: v.string(),
  img: v.string(),
  count: v.number(),
  bonus: v.optional(v.number()),
});
export type Find = v.InferOutput<typeof Find>;

/** `gold` and `goods` have an amount for each character. */
export interface Haul {
  gold: number[];
  goods: number[];
  items: Find[];
}

interface Rolling {
  haul: Haul;
  characters: number;
  rolls: number;
}

const rowLoot = stored("loot", v.array(Loot));

export async function rollCount(formula: string, characters: number): Promise<number> {
  return Math.max((await rollFormula(diceFormula(formula, characters))).total, 0);
}

async function howMany(formula: string, characters: number): Promise<number> {
  const count = await rollCount(formula, characters);
  return count > CARD_LIMITS.rewards ? refuse("cards.tooManyRewards", { count, most: CARD_LIMITS.rewards }) : count;
}

async function randomScroll(level: number): Promise<Find> {
  const spell = (await randomSpell(level)) ?? refuse("cards.missing.spells", { level });
  return { item: spell.uuid, name: t("cards.scrollOf", { spell: spell.name }), img: SCROLL, count: 1 };
}

const rangeOf = (row: TableResult): [number, number] => valueAt(row, "range") ?? [0, 0];

async function rowsRolled(table: RollTable, modifier: number): Promise<TableResult[]> {
  const rows = table.results.contents;
  const formula = table.formula ?? "";
  if (!rows.length || !formula || !Roll.validate(formula)) refuse("cards.badTable", { table: table.name });
  const ends = rows.flatMap(rangeOf);
  const total = Math.clamp((await rollFormula(formula)).total + modifier, Math.min(...ends), Math.max(...ends));
  return rows.filter(row => rangeOf(row)[0] <= total && total <= rangeOf(row)[1]);
}

/** A document dropped on a row comes before the loot that the row was made with. */
async function lootOn(row: TableResult): Promise<Loot[] | undefined> {
  const uuid = valueAt(row, "type") === "document" && valueAt<string>(row, "documentUuid");
  if (!uuid) return rowLoot.read(row);
  const isTable = (await fromAnywhere(uuid))?.documentName === "RollTable";
  return [v.parse(Loot, isTable ? { type: "table", table: uuid } : { type: "item", item: uuid })];
}

function wordsOn(row: TableResult): Find {
  const page = new DOMParser().parseFromString(valueAt(row, "description") ?? "", "text/html");
  return {
    item: "",
    name: valueAt<string>(row, "name") || page.body.textContent || t("cards.goods"),
    img: VALUABLES,
    count: 1,
  };
}

async function rollTable(step: StepOf<"table">, rolling: Rolling, depth: number): Promise<void> {
  const table = await find<RollTable>("RollTable", step.table);
  for (let left = await howMany(step.count, rolling.characters); left > 0; left--) {
    if (depth > DEEPEST_TABLE || ++rolling.rolls > MOST_ROLLS) refuse("cards.endlessTable", { table: table.name });
    for (const row of await rowsRolled(table, step.modifier)) {
      const steps = await lootOn(row);
      if (!steps) rolling.haul.items.push(wordsOn(row));
      for (const inner of steps ?? []) await roll(step.asScrolls ? await asScroll(inner) : inner, rolling, depth + 1);
    }
  }
}

async function asScroll(step: Loot): Promise<Loot> {
  if (step.type === "table") return { ...step, asScrolls: true };
  if (step.type !== "item") return step;
  const levels = SCROLL_LEVELS[rarityOf(await find("Item", step.item))] ?? "1";
  return { type: "scroll", level: (await rollFormula(levels)).total };
}

async function roll(step: Loot, rolling: Rolling, depth: number): Promise<void> {
  const { haul, characters } = rolling;
  if (step.type === "table") await rollTable(step, rolling, depth);
  else if (step.type === "scroll") haul.items.push(await randomScroll(step.level));
  else if (step.type === "gold") {
    const purses = step.goods ? haul.goods : haul.gold;
    for (const [i, gp] of purses.entries()) purses[i] = gp + (await rollCount(step.amount, characters));
  } else {
    const { item, bonus } = step;
    const found = await find<Item>("Item", item);
    const name = isOfType(found, "spell") ? t("cards.scrollOf", { spell: found.name }) : found.name;
    const count = await howMany(step.count, characters);
    const entry = { item, name, img: found.img ?? VALUABLES, count };
    if (count) haul.items.push(bonus ? { ...entry, name: `${name} +${bonus}`, bonus } : entry);
  }
}

export async function rollLoot(step: Loot, characters: number): Promise<Haul> {
  const purses = (): number[] => Array.from({ length: characters }, () => 0);
  const haul = { gold: purses(), goods: purses(), items: [] };
  await roll(step, { haul, characters, rolls: 0 }, 0);
  return haul;
}

/** The data of one of it, for `giveItem`. */
export async function itemSource({ item, name, img, bonus }: Find): Promise<object> {
  if (!item) return valuablesSource(name, img, 0);
  const found = await find<Item>("Item", item);
  if (isOfType(found, "spell")) return (await scrollOf(found)) ?? refuse("cards.missing.scroll", { name });
  return bonus ? withBonus(copyOf(found), name, bonus) : copyOf(found);
}

export const goodsSource = (gp: number): object => valuablesSource(t("cards.goods"), VALUABLES, gp);
