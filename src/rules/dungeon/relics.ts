// The deck's own items. Each says what it is in its flag `hearthrules.relic`.
import * as v from "valibot";
import { DAMAGE_TYPES, Reference } from "./card-parts.ts";

export const Relic = v.variant("kind", [
  v.object({ kind: v.literal("rune"), resists: v.picklist(DAMAGE_TYPES) }),
  v.object({ kind: v.literal("fang"), golem: Reference }),
  /** The weapon that wears the Brand's chains, and what it goes back to when they leave it. */
  v.object({
    kind: v.literal("chains"),
    bare: v.object({ name: v.string(), description: v.string(), magical: v.boolean(), attunement: v.string() }),
  }),
]);
export type Relic = v.InferOutput<typeof Relic>;

export const TREE_GOLEM = "own:tree-golem";

export const BRAND = {
  fire: { number: 1, denomination: 10 },
  attuneDc: 15,
  attuneBurn: "2d6",
  flareBurn: "1d4",
} as const;

/** Fire bolt's dice: one, and one more at each of levels 5, 11 and 17. */
export const FLARE_FORMULA = "(1 + floor((@details.level + 1) / 6))d10";
