// The treasure tables as documents. A row is text, since its item depends on the world's rules version.
import * as v from "valibot";
import { Loot } from "../../src/rules/dungeon/card.ts";
import { ownId } from "../../src/rules/dungeon/castle.ts";
import { SRD_ITEMS } from "../../src/rules/dungeon/srd.ts";
import { rollTable, type Source } from "../../tools/packs/define.ts";
import { ITEMS } from "./items.ts";
import { icon, paragraphs } from "./stat-block.ts";
import { type Treasure, TREASURES } from "./treasure.ts";

const IMAGE = icon("containers/chest/chest-simple-box-gold-brown");

const keyOf = (reference: string): string => reference.slice(reference.indexOf(":") + 1);

const titleOf = (key: string): string =>
  key
    .split("-")
    .map(word => (/^(a|against|and|of|the)$/.test(word) ? word : word.replace(/^./, letter => letter.toUpperCase())))
    .join(" ");

function nameOf(loot: Loot): string {
  if (loot.type === "gold") return `${loot.amount} gp each${loot.goods ? " in goods" : ""}`;
  if (loot.type === "scroll") return `Level ${loot.level} Spell Scroll`;
  const times = loot.count === "1" ? "" : `${loot.count} × `;
  if (loot.type === "table") return `${times}${titleOf(keyOf(loot.table))}`;
  const key = keyOf(loot.item);
  const name = ITEMS.find(({ _id }) => _id === ownId(key))?.name ?? titleOf(key);
  return `${times}${name}${loot.bonus ? ` +${loot.bonus}` : ""}`;
}

function linksOf(loot: Loot): string[] {
  if (loot.type === "table") return [`@UUID[RollTable.${ownId(keyOf(loot.table))}]`];
  if (loot.type !== "item") return [];
  const ids = SRD_ITEMS[keyOf(loot.item)];
  if (!ids) return [`@UUID[Item.${ownId(keyOf(loot.item))}]`];
  return [
    `@UUID[Compendium.dnd5e.equipment24.Item.${ids[1]}]{2024 rules}`,
    `@UUID[Compendium.dnd5e.items.Item.${ids[0]}]{2014 rules}`,
  ];
}

function table({ key, name, about, faces, rows }: Treasure): Source {
  let reached = 0;
  const results = rows.map(([weight, ...sources]) => {
    const loot = v.parse(v.array(Loot), sources);
    return {
      range: [reached + 1, (reached += weight)] as const,
      name: loot.map(nameOf).join(", "),
      description: loot.flatMap(linksOf).join(" "),
      img: IMAGE,
      flags: { hearthrules: { loot: [1, sources] } },
    };
  });
  if (reached !== faces) throw new Error(`The rows of ${name} cover ${reached} of ${faces} faces`);
  const heading = { name, formula: `1d${faces}`, description: paragraphs(about), img: IMAGE };
  return { ...rollTable(`castle.${key}`, heading, results), _id: ownId(key) };
}

export const TABLES = TREASURES.map(table);
