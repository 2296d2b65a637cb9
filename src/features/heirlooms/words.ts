// A rung in words.
import { t } from "../../core/text.ts";
import { hasAmount } from "../../rules/heirloom-ladders.ts";
import { amountAt, type Rung } from "../../rules/heirlooms.ts";
import { activitiesOf } from "../../system/activities.ts";
import { damageLabel, propertyLabel } from "../../system/labels.ts";

/** The names of an item's effects and activities, by id. */
export function namesIn(item: Item): Map<string, string> {
  return new Map([...item.effects, ...activitiesOf(item)].map(({ id, name }) => [id ?? "", name]));
}

function diceText({ faces, subject, against }: Rung, count: number): string {
  const type = subject && damageLabel(subject).toLocaleLowerCase(game.i18n.lang);
  const dice = t(`heirlooms.power.${faces ? "dice" : count === 1 ? "weaponDie" : "weaponDice"}`, { count, faces });
  const damage = type ? t("heirlooms.power.typed", { dice, type }) : dice;
  const foes = game.i18n.getListFormatter({ type: "disjunction" }).format(against);
  return against.length ? t("heirlooms.power.against", { damage, foes }) : damage;
}

/** As it stands at `level`, or as it starts if that is lower. */
export function powerText(rung: Rung, level: number, names: Map<string, string>): string {
  const count = amountAt(rung, Math.max(level, rung.level));
  if (rung.kind === "bonus") return t("heirlooms.power.bonus", { count });
  if (rung.kind === "dice") return diceText(rung, count);
  if (rung.kind === "property") return propertyLabel(rung.subject);
  const name = names.get(rung.subject) ?? t("heirlooms.power.gone");
  return rung.kind === "effect" ? name : t(`heirlooms.power.${rung.per}`, { name, count });
}

export function growthText(rung: Rung): string | false {
  const { every } = rung;
  return hasAmount(rung) && every > 0 && t(`heirlooms.power.${every === 1 ? "eachLevel" : "growth"}`, { every });
}
