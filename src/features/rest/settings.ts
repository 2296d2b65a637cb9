import * as v from "valibot";
import { rule, setting } from "../../core/settings.ts";
import { stored } from "../../core/stored.ts";

export const limitsOn = rule("rest", "restLimits");
export const diceBack = setting("rest", "restHitDice", "half", { choices: ["half", "system"] });
export const campOn = rule("rest", "camp");
export const blindWatch = setting("rest", "campBlindWatch", false);

/** The id of the open camp's card, or blank. */
export const campId = setting("rest", "campCard", "", { hidden: true });

/** When the actor's last long rest began, and whether its party has foraged since. */
export const restDay = stored("restDay", v.object({ began: v.optional(v.number()), foraged: v.optional(v.boolean()) }));
