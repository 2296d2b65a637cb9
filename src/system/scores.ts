// The numbers on a creature's sheet.
import { valueAt } from "./documents.ts";

const numberAt = (actor: Actor, path: string): number => Number(valueAt(actor, `system.${path}`)) || 0;

export const scoreOf = (actor: Actor, ability: string): number => numberAt(actor, `abilities.${ability}.value`);
export const passiveOf = (actor: Actor, skill: string): number => numberAt(actor, `skills.${skill}.passive`);
export const isSkilled = (actor: Actor, skill: string): boolean => numberAt(actor, `skills.${skill}.value`) >= 1;
export const characterLevel = (actor: Actor): number => numberAt(actor, "details.level");
export const challengeOf = (actor: Actor): number => numberAt(actor, "details.cr");
export const armourClassOf = (actor: Actor): number => numberAt(actor, "attributes.ac.value");
