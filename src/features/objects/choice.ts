// The question of how an object is used, with what each answer gives.
import { choose } from "../../core/cards/dialog.ts";
import type { Use } from "../../core/gate.ts";
import { t } from "../../core/text.ts";
import { hasSpent } from "../../core/turns/spent.ts";
import { isIdentified } from "../../system/items.ts";
import { healingOf, isHealingPotion, maximumOf, objectOf, rollOf } from "../../system/potions.ts";

const CHOICES = ["action", "bonus"] as const;

function healingAs(cost: (typeof CHOICES)[number], { activity }: Use, healsInFull: boolean): string | undefined {
  // Figures would tell what an unidentified potion is.
  if (!isHealingPotion(activity) || !(game.user.isGM || isIdentified(activity.item))) return undefined;
  const isFull = healsInFull && cost === "action";
  const parts = healingOf(activity).map(part => (isFull ? maximumOf(part) : rollOf(part).formula.replaceAll(" ", "")));
  return t("objects.heals", { amount: parts.join("+") });
}

/** False if the window is closed without an answer. */
export async function chooseCost(use: Use, healsInFull: boolean): Promise<boolean> {
  const { activity, actor, usage } = use;
  const spent = CHOICES.filter(cost => hasSpent(actor, cost));
  const cost = await choose(
    "object",
    {
      title: objectOf(activity).name,
      icon: "flask",
      subtitle: t("objects.question"),
      lines: spent.map(one => t("core.alreadySpent", { cost: t(`core.costs.${one}`) })),
    },
    CHOICES.map(one => ({
      id: one,
      label: t(`core.costs.${one}`),
      detail: healingAs(one, use, healsInFull),
      isLikely: one === (CHOICES.find(other => !spent.includes(other)) ?? "action"),
    })),
  );
  if (cost) usage.hearthrules = { ...usage.hearthrules, cost };
  return Boolean(cost);
}
