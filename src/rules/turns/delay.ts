// INIT-9: dropping to a lower tier for a bonus on one attack.
import { TOP_TIER } from "./order.ts";

/** Where whoever drops below Tier 1 acts in the next round. */
export const EARLY_TIER = TOP_TIER + 1;

/** `to` is 0 for dropping below Tier 1, a step that counts double. */
export const delayBonus = (from: number, to: number): number => 2 * (from - to + Number(to === 0));

/** The tiers that can be dropped to, nearest first. */
export function delayTargets(tier: number): number[] {
  return tier >= EARLY_TIER ? [] : Array.from({ length: tier }, (_, i) => tier - 1 - i);
}
