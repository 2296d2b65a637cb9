import type { Feature } from "../../core/feature.ts";
import { onTracker } from "../../core/places/tracker.ts";
import { rule } from "../../core/settings.ts";
import { hasSpent, spend } from "../../core/turns/spent.ts";
import { ACTIVITIES } from "../../system/footings.ts";
import { paintBudgets } from "./budget.ts";
import { startPotions } from "./potions.ts";

const showsBudget = rule("objects", "turnBudget");
const offersChoice = rule("objects", "objectChoice");
const healsInFull = rule("objects", "fullPotions");

export const objects: Feature = {
  id: "objects",
  needs: [ACTIVITIES],
  api: { objects: { hasSpent, spend } },
  start() {
    onTracker(showsBudget, paintBudgets);
    startPotions(offersChoice, healsInFull);
  },
};
