// dnd5e's side of the deck's own items.
import { activitiesOf } from "./activities.ts";
import { sourceAt, update, valueAt } from "./documents.ts";

export const ATTUNED = "system.attuned";

/** For an effect on an item, which works on whoever has the item equipped. */
export const resistance = (type: string): object => ({
  transfer: true,
  changes: [{ key: "system.traits.dr.value", mode: 2, value: type }],
});

/** A creature's source data with these hit points, and with every attack at `bonus` to hit and to damage. */
export function withFigures(source: object, hp: number, bonus: number): object {
  for (const item of valueAt<object[]>(source, "items") ?? []) {
    const attacks = Object.values(valueAt<Record<string, object>>(item, "system.activities") ?? {}).filter(
      activity => valueAt(activity, "type") === "attack",
    );
    for (const attack of attacks) foundry.utils.mergeObject(attack, { attack: { flat: true, bonus: String(bonus) } });
    if (attacks.length) foundry.utils.setProperty(item, "system.damage.base.bonus", String(bonus));
  }
  return foundry.utils.mergeObject(source, { "system.attributes.hp": { value: hp, max: hp, formula: "" } });
}

export interface Look {
  name: string;
  description: string;
  magical: boolean;
  attunement: string;
}

const propertiesOf = (item: Item): string[] => sourceAt(item, "system.properties") ?? [];

export const lookOf = (item: Item): Look => ({
  name: sourceAt(item, "name") ?? "",
  description: sourceAt(item, "system.description.value") ?? "",
  magical: propertiesOf(item).includes("mgc"),
  attunement: sourceAt(item, "system.attunement") ?? "",
});

export const lookChanges = (item: Item, { name, description, magical, attunement }: Look): object => ({
  name,
  "system.description.value": description,
  "system.properties": [...propertiesOf(item).filter(key => key !== "mgc"), ...(magical ? ["mgc"] : [])],
  "system.attunement": attunement,
});

export interface DamagePart {
  number: number;
  denomination: number;
  types: string[];
}

/** Changes to the extra damage of each of a weapon's attacks. */
export function attackDamageChanges(weapon: Item, edit: (parts: DamagePart[]) => DamagePart[]): object {
  const paths = activitiesOf(weapon)
    .filter(({ type }) => type === "attack")
    .map(({ id }) => `system.activities.${id}.damage.parts`);
  return Object.fromEntries(paths.map(path => [path, edit(sourceAt<DamagePart[]>(weapon, path) ?? [])]));
}

/** Changes that give another item these activities, with their uses as they stand. */
export function activityCopies(item: Item, ids: string[]): object {
  const paths = ids.map(id => `system.activities.${id}`).filter(path => sourceAt(item, path));
  return Object.fromEntries(paths.map(path => [path, foundry.utils.deepClone(sourceAt(item, path))]));
}

export const usesLeft = (activity: object): number => valueAt(activity, "uses.value") ?? 0;

export function spendUse(item: Item, activityId: string): Promise<unknown> {
  const path = `system.activities.${activityId}.uses.spent`;
  return update(item, { [path]: (sourceAt<number>(item, path) ?? 0) + 1 });
}

export const deleteActivity = (item: Item, id: string): Promise<unknown> =>
  (item as unknown as { deleteActivity(id: string): Promise<unknown> }).deleteActivity(id);
