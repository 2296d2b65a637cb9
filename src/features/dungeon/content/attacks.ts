// The cavalry's charge (6♠), and the snakes that are hard to hit (9♣).
import { listen } from "../../../core/listen.ts";
import { rollOption } from "../../../core/places/roll-dialog.ts";
import type { Switch } from "../../../core/settings.ts";
import { t } from "../../../core/text.ts";
import { identifierOf } from "../../../system/activities.ts";
import { valueAt } from "../../../system/documents.ts";
import { isRollOf, rollerOf } from "../../../system/rolls.ts";
import { traitOf } from "./foes.ts";

const MURK = "under-the-murk";

const isInMurk = ({ actor }: Token): boolean => actor?.items.some(item => identifierOf(item) === MURK) ?? false;

export function startAttacks(isOn: Switch): void {
  /** Those whose last attack was a charge. */
  const charging = new WeakSet<Actor>();

  rollOption(isOn, (actor, config) => {
    const charge = isRollOf(config, "attack") && traitOf(actor, "charge");
    if (!charge) return false;
    charging.delete(actor);
    const isMelee = valueAt(config.subject, "attack.type.value") !== "ranged";
    const label = t("cards.charge", { feet: charge.feet });
    return isMelee && { id: "charge", label, edge: 1, ticked: false, taken: () => charging.add(actor) };
  });
  listen(isOn, "dnd5e.preRollDamage", (config, dialog) => {
    const actor = rollerOf(config);
    if (!actor || !charging.has(actor)) return;
    Object.assign(config, { isCritical: true });
    foundry.utils.setProperty(dialog, "options.defaultButton", "critical");
  });

  rollOption(
    isOn,
    (_actor, config) =>
      isRollOf(config, "attack") &&
      [...game.user.targets].some(isInMurk) && { id: "murk", label: t("cards.murk"), edge: -1, ticked: true },
  );
}
