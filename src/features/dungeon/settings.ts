import { rule, setting } from "../../core/settings.ts";

export const dungeonOn = rule("dungeon", "dungeon");

/** The run, as JSON. A setting outlives any deck, stack, actor or scene that is deleted. */
export const savedRun = setting("dungeon", "dungeonRun", "", { hidden: true });

export const SHAKEN = "dungeon.shaken";
