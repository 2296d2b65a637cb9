// What a run needs of the deck's content. Whatever cannot be found is refused, with the cause.
export { foeFlag, foeToken } from "./foes.ts";
export { findCreature, worldCreature } from "./lookup.ts";
export { Find, goodsSource, itemSource, rollCount, rollLoot, type Haul } from "./loot.ts";
export { aboutCard, causeOf, explain } from "./problems.ts";
