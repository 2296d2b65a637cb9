// What a character spends and gets back: limited uses, resources, spell slots and Hit Dice.
import { activitiesOf, isOfType } from "./activities.ts";
import { valueAt } from "./documents.ts";

interface Uses {
  spent: number;
  max: number | "";
  recovery: { period: string; type: string; formula?: string }[];
}

interface Counter {
  value: number | null;
  max: number | null;
}

export interface Pool {
  name: string;
  img?: string | null;
  holder: Actor | Item;
  path: string;
  /** What regaining one adds to the number at `path`. */
  step: 1 | -1;
  spent: number;
  max: number;
  /** How many come back. Without it, all do. */
  formula?: string | undefined;
}

const entriesAt = <T>(actor: Actor, path: string): [string, T][] =>
  Object.entries(valueAt<Record<string, T>>(actor, path) ?? {});

const spentOf = ({ value, max }: Counter): number => (max ?? 0) - (value ?? 0);

export interface SpentSlots {
  name: string;
  path: string;
  level: number;
  spent: number;
  max: number;
  isPact: boolean;
}

export function spentSlotsOf(actor: Actor): SpentSlots[] {
  return entriesAt<Counter & { level: number; label: string }>(actor, "system.spells")
    .filter(([, slot]) => slot.level > 0 && spentOf(slot) > 0)
    .map(([key, slot]) => {
      const { level, max, label: name } = slot;
      return {
        name,
        path: `system.spells.${key}.value`,
        level,
        spent: spentOf(slot),
        max: max ?? 0,
        isPact: key === "pact",
      };
    });
}

function usesPool(item: Item, name: string, path: string, uses: Uses | undefined): Pool[] {
  const recovery = uses?.recovery?.find(({ period }) => period === "sr");
  if (!uses?.max || !recovery || recovery.type === "loseAll") return [];
  const formula = recovery.type === "formula" ? recovery.formula || "0" : undefined;
  const { spent, max } = uses;
  return [{ name, img: item.img, holder: item, path: `${path}.uses.spent`, step: -1, spent, max, formula }];
}

/** All that is spent and that a short rest would bring back. */
export function shortRestPools(actor: Actor): Pool[] {
  const uses = actor.items.contents.flatMap(item => [
    ...usesPool(item, item.name, "system", valueAt(item, "system.uses")),
    ...activitiesOf(item).flatMap(activity =>
      usesPool(item, `${item.name}: ${activity.name}`, `system.activities.${activity.id}`, valueAt(activity, "uses")),
    ),
  ]);
  const own = { holder: actor, step: 1 as const };
  const resources = entriesAt<Counter & { sr?: boolean; label?: string }>(actor, "system.resources")
    .filter(([, resource]) => resource.sr)
    .map(([key, resource]) => {
      const path = `system.resources.${key}.value`;
      return { ...own, name: resource.label || key, path, spent: spentOf(resource), max: resource.max ?? 0 };
    });
  const pact = spentSlotsOf(actor).flatMap(slots => (slots.isPact ? { ...own, ...slots } : []));
  return [...uses, ...resources, ...pact].filter(pool => pool.spent > 0);
}

/** The classes that have Hit Dice left, largest die first. */
export function classDiceOf(actor: Actor): { item: Item; faces: number; left: number }[] {
  return actor.items
    .filter(item => isOfType(item, "class"))
    .map(item => ({
      item,
      faces: Number(valueAt<string>(item, "system.hd.denomination")?.slice(1)),
      left: valueAt<number>(item, "system.hd.value") ?? 0,
    }))
    .filter(({ left }) => left > 0)
    .sort((a, b) => b.faces - a.faces);
}
