// The settings, and which spells are cooling.
import * as v from "valibot";
import { rule, setting } from "../../core/settings.ts";
import { stored } from "../../core/stored.ts";
import { STAGES, type Stage } from "../../rules/cooldowns.ts";

export const isOn = rule("cooldowns", "cooldowns", false);
export const stage = setting<Stage>("cooldowns", "tournamentStage", "stage1", { choices: STAGES });
export const highestLevel = setting("cooldowns", "cooldownLevel", 9, { range: { min: 1, max: 9, step: 1 } });
export const healingNeedsSlot = setting("cooldowns", "healingNeedsSlot", true);
export const everyDcFalls = setting("cooldowns", "everyDcFalls", false);

/**
 * On the combatant, so that it goes when the fight does and its owner can write it with no GM online.
 * `round` is that of the last turn in which the spell was cast or rolled for, which gets no further roll.
 */
export const cooling = stored(
  "cooling",
  v.array(v.object({ id: v.string(), failures: v.number(), round: v.number() })),
);

export const mastery = stored("mastered", v.boolean());
