// COOL-1: paying for a spell with its cooldown.
import { attempt } from "../../core/faults.ts";
import { listen } from "../../core/listen.ts";
import { notify, type Words } from "../../core/text.ts";
import { combatantOf, isActing } from "../../core/turns/state.ts";
import type { Activity, Usage } from "../../system/activities.ts";
import { dropSlotOffer, restoresLife, spellLevelOf, takesSlot, waiveSlot } from "../../system/casting.ts";
import { idOf } from "../../system/documents.ts";
import { coolingDc } from "./spells.ts";
import { cooling, healingNeedsSlot, highestLevel, isOn } from "./state.ts";

declare module "../../system/activities.ts" {
  interface UsageMarks {
    /** Pay with the spell's cooldown, in place of a slot. */
    cooldown?: boolean;
  }
}

const QUICK = ["action", "bonus", "reaction"];

/** Why a use cannot be paid for with a cooldown, as the key and words of a message. */
export function obstacleTo(activity: Activity, usage: Usage): [string, Words] | undefined {
  const { actor, item } = activity;
  const dc = coolingDc(item) ?? 0;
  const obstacle =
    (!(actor && combatantOf(actor)) && "noFight") ||
    (!takesSlot(activity, usage) && "noSlot") ||
    (!QUICK.includes(activity.activation.type) && "slow") ||
    (spellLevelOf(item) > highestLevel() && "high") ||
    (healingNeedsSlot() && restoresLife(item) && "heals") ||
    (dc && "cooling");
  return obstacle ? [`cooldowns.not.${obstacle}`, { name: item.name, level: highestLevel(), dc }] : undefined;
}

function prepare(activity: Activity, usage: Usage, message: object): boolean {
  if (!usage.hearthrules?.cooldown) return true;
  const obstacle = obstacleTo(activity, usage);
  if (obstacle) notify("warn", ...obstacle);
  else {
    waiveSlot(activity, usage);
    dropSlotOffer(activity, message);
  }
  return !obstacle;
}

async function startCooling({ actor, item }: Activity): Promise<void> {
  const combatant = actor && combatantOf(actor);
  if (!combatant?.parent) return;
  const round = combatant.parent.round - Number(!isActing(combatant));
  await cooling.write(combatant, [...(cooling.read(combatant) ?? []), { id: idOf(item), failures: 0, round }]);
}

export function startCasting(): void {
  listen(isOn, "dnd5e.preUseActivity", (activity, usage, dialog, message) => {
    // The choice has been made, and the dialog would only offer a slot again.
    if (usage.hearthrules?.cooldown) dialog.configure = false;
    return prepare(activity, usage, message);
  });
  // The spell can have begun to cool while its dialog was open.
  listen(isOn, "dnd5e.preActivityConsumption", prepare);
  listen(isOn, "dnd5e.postActivityConsumption", (activity, usage) => {
    if (usage.hearthrules?.cooldown) void attempt(() => startCooling(activity));
  });
}
