import { rule, setting } from "../../core/settings.ts";
import { isCharacter } from "../../system/actors.ts";

const WHO = ["characters", "linked", "everyone"] as const;
type Who = (typeof WHO)[number];

export const injuriesOn = rule("harm", "injuries");
const injuryWho = setting<Who>("harm", "injuryWho", "linked", { choices: WHO });
const injuryTable = setting("harm", "injuryTable", "", { document: "RollTable" });
export const shockOn = rule("harm", "systemShock");
const shockWho = setting<Who>("harm", "shockWho", "everyone", { choices: WHO });
const shockTable = setting("harm", "shockTable", "", { document: "RollTable" });
export const heavyPercent = setting("harm", "heavyHitPercent", 50, { range: { min: 10, max: 100, step: 1 } });

export const settingsOf = {
  injury: { isOn: injuriesOn, who: injuryWho, table: injuryTable },
  shock: { isOn: shockOn, who: shockWho, table: shockTable },
};

export function canSuffer(actor: Actor, harm: keyof typeof settingsOf): boolean {
  const { isOn, who } = settingsOf[harm];
  return isOn() && (isCharacter(actor) || who() === "everyone" || (who() === "linked" && !actor.isToken));
}
