// What an injury changes by dnd5e's own keys. The compendium is made from this too.
import { LIMP_FEET } from "../../rules/harm/tables.ts";
import { halfSpeed, skillEdge, slower } from "../../system/effect-changes.ts";

const METRES_PER_FOOT = 0.3;

export function injuryChanges(key: string | undefined, inMetres = false): ReturnType<typeof slower> {
  if (key === "leg") return halfSpeed();
  if (key === "limp") return slower(inMetres ? LIMP_FEET * METRES_PER_FOOT : LIMP_FEET);
  return key === "horribleScar" ? [...skillEdge("per", -1), ...skillEdge("itm", 1)] : [];
}
