// What a lost eye, arm or leg does to rolls.
import { listen } from "../../core/listen.ts";
import { rollOption } from "../../core/places/roll-dialog.ts";
import { t } from "../../core/text.ts";
import { valueAt } from "../../system/documents.ts";
import { addEdges, giveEdge, isRollOf, rollerOf, type RollConfig } from "../../system/rolls.ts";
import { hasInjury } from "./marks.ts";
import { injuriesOn } from "./settings.ts";

function isOneEyedShot(config: RollConfig, mode: unknown): boolean {
  const actor = rollerOf(config);
  if (!actor || !hasInjury(actor, "eye")) return false;
  const type = valueAt<(mode: unknown) => string>(config.subject, "getActionType")?.call(config.subject, mode);
  return type === "rwak" || type === "rsak";
}

function isBalance(config: RollConfig): boolean {
  if (config.skill) return config.skill === "acr";
  return (
    config.ability === "dex" &&
    !config.tool &&
    isRollOf(config, "abilityCheck") &&
    !isRollOf(config, "initiativeDialog")
  );
}

export function startRolls(onAttack: (config: RollConfig, mode: string) => unknown): void {
  const preselected = new WeakSet<RollConfig>();
  listen(injuriesOn, "dnd5e.preRollAttack", config => {
    if (!isOneEyedShot(config, config.attackMode)) return;
    giveEdge(config, -1);
    preselected.add(config);
  });
  listen(injuriesOn, "dnd5e.postD20TestRollConfiguration", ([roll], config) => {
    const actor = rollerOf(config);
    if (!roll || !actor || !isRollOf(config, "attack")) return;
    // The dialog can turn a stab into a throw.
    const mode = (roll.options.attackMode as string | undefined) ?? "";
    if (!preselected.has(config) && isOneEyedShot(config, mode)) addEdges(roll, config, [-1]);
    if (hasInjury(actor, "arm")) onAttack(config, mode);
  });
  rollOption(injuriesOn, (actor, config) => {
    const ticked = config.skill === "prc";
    const id = ticked ? "eye" : isBalance(config) && "leg";
    return id && hasInjury(actor, id) && { id, label: t(`harm.tick.${id}`), edge: -1, ticked };
  });
}
