import * as v from "valibot";
import { stored } from "../../core/stored.ts";

/** `level` is the last that was announced, and `spent` has, by activity, the world time at which each weekly use went. */
export const progress = stored(
  "heirloomProgress",
  v.object({ level: v.number(), spent: v.record(v.string(), v.array(v.number())) }),
);
