// The ladder as it is shown, on the item's sheet and in the builder's preview.
import { button, el, icon, present } from "../../core/dom.ts";
import { t } from "../../core/text.ts";
import { DAYS_TO_RETURN, isLimited } from "../../rules/heirloom-ladders.ts";
import { inForce, type Rung } from "../../rules/heirlooms.ts";
import { activitiesOf } from "../../system/activities.ts";
import { nameOf } from "../../system/actors.ts";
import { secondsIn } from "../../system/calendar.ts";
import { valueAt } from "../../system/documents.ts";
import { wielderLevel } from "../../system/heirlooms.ts";
import { isIdentified } from "../../system/items.ts";
import { progress } from "./progress.ts";
import { ladder } from "./state.ts";
import { growthText, namesIn, powerText } from "./words.ts";

const ICONS = { unlocked: "circle-check", next: "circle-arrow-up", locked: "lock" };

export function drawLadder(
  rungs: Rung[],
  level: number,
  names: Map<string, string>,
  noteOn?: (rung: Rung) => string | false,
): HTMLElement {
  const powers = inForce(rungs, level);
  const levels = [...new Set(rungs.map(rung => rung.level))].sort((a, b) => a - b);
  const next = levels.find(from => from > level);
  const drawPower = (rung: Rung): HTMLElement => {
    const isOutgrown = rung.level <= level && !powers.includes(rung);
    const notes = isOutgrown
      ? [t("heirlooms.outgrown")]
      : present([powers.includes(rung) && noteOn?.(rung), growthText(rung)]);
    return el(
      "li",
      { "data-outgrown": isOutgrown },
      el("span", {}, powerText(rung, isOutgrown ? rung.level : level, names)),
      notes.length > 0 && el("small", {}, notes.join(" · ")),
    );
  };
  const steps = levels.map(from => {
    const state = from <= level ? "unlocked" : from === next ? "next" : "locked";
    const label = t(`heirlooms.${state}`);
    return el(
      "li",
      { "data-state": state },
      el("span", { role: "img", "aria-label": label, "data-tooltip-text": label }, icon(ICONS[state])),
      el("strong", {}, t("heirlooms.level", { level: from })),
      el("ul", {}, ...rungs.filter(rung => rung.level === from).map(drawPower)),
    );
  });
  return el("ol", { class: "hr-ladder" }, ...steps);
}

function usesNote(item: Item, rung: Rung): string | false {
  const activity = isLimited(rung) && activitiesOf(item).find(({ id }) => id === rung.subject);
  if (!activity) return false;
  const left = valueAt<number>(activity, "uses.value") ?? 0;
  const oldest = rung.per === "week" ? progress.read(item)?.spent[rung.subject]?.[0] : undefined;
  if (oldest === undefined) return t("heirlooms.left", { left });
  const days = Math.max(Math.ceil(DAYS_TO_RETURN - (game.time.worldTime - oldest) / secondsIn("day")), 1);
  return t("heirlooms.returns", { left, when: new Intl.RelativeTimeFormat(game.i18n.lang).format(days, "day") });
}

export function ladderPanel(item: Item, build: (item: Item) => unknown): HTMLElement | false {
  const { isGM } = game.user;
  const { rungs, veiled } = ladder.read(item) ?? {};
  if (!rungs || !(isGM || isIdentified(item))) return false;
  const level = wielderLevel(item);
  const shown = rungs.filter(rung => isGM || !veiled || rung.level <= level);
  const holder = item.actor ? t("heirlooms.heldBy", { name: nameOf(item.actor), level }) : t("heirlooms.unheld");
  const edit = { id: "editLadder", label: t("heirlooms.build"), icon: "pen", bare: true, run: () => build(item) };
  return el(
    "section",
    { class: "hearthrules hr-card hr-heirloom" },
    el(
      "header",
      {},
      icon("stairs"),
      el("div", {}, el("strong", {}, t("heirlooms.heirloom")), el("span", {}, holder)),
      isGM && !item.pack && button(edit),
    ),
    drawLadder(shown, level, namesIn(item), rung => usesNote(item, rung)),
    veiled &&
      (isGM || shown.length < rungs.length) &&
      el("p", { class: "hr-note" }, t(`heirlooms.${isGM ? "veiledForGM" : "veiled"}`)),
  );
}
