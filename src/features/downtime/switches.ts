import { rule, setting, type Switch } from "../../core/settings.ts";

export const crafting = rule("downtime", "crafting");
export const complications = rule("downtime", "craftingComplications");
export const inventing = rule("downtime", "inventingSpells");
export const playersWork = setting("downtime", "playersAdvanceProjects", false);
export const playersRoll = setting("downtime", "playersRollWeeklyChecks", true);

export const workshopIsOpen: Switch = () => crafting() || inventing();
