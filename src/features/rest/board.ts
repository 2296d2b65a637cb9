// The thirteen actions as one character sees them, and the roll for the one that they have picked.
import { canAnswer, isRevealed, succeeded, testName } from "../../core/cards/ask.ts";
import { PRIMARY } from "../../core/cards/dialog.ts";
import { button, el, icon, type Child } from "../../core/dom.ts";
import { listOf, percent, signed, t } from "../../core/text.ts";
import { ACTION_IDS, teamChance, type ActionId } from "../../rules/rest-actions.ts";
import { actorAt } from "../../system/documents.ts";
import { bestTest } from "../../system/rolls.ts";
import { actionName, bestBonus, ICONS } from "./choices.ts";
import { choose, pick } from "./commands.ts";
import { menu, portrait, rollAction, type Scene } from "./controls.ts";
import { askFor, canAct, isRolled, type Camper } from "./state.ts";

const MOST_FACES = 4;

/** If the active character took it, with whoever else has. */
function chanceAt({ camp, offers, active }: Scene, action: ActionId): number {
  const { tests, team } = offers[action];
  const all = new Set([...team, ...(active ? [active] : [])]);
  return teamChance(
    camp.context.dc,
    [...all].map(({ actor }) => bestBonus(actor, tests)),
  );
}

function tile(scene: Scene, action: ActionId): HTMLElement {
  const { camp, offers, active } = scene;
  const { lack, team, tests } = offers[action];
  const asked = askFor(camp, action);
  const isPicked = active?.member.action === action && canAct(active);
  const isFree = active && canAct(active) && !isRolled(camp, active.member.action);
  const tone = asked?.result ? (isRevealed(asked) ? (succeeded(asked) ? "good" : "bad") : "hidden") : lack && "lacking";
  const checks = game.i18n.getListFormatter({ type: "disjunction" }).format(tests.map(testName));
  const element = button({
    id: `action-${action}`,
    label: actionName(action),
    icon: ICONS[action],
    class: "hr-camp-tile",
    hint: lack ? undefined : t("rest.checkHint", { checks, text: t(`rest.actions.${action}.text`) }),
    pressed: isPicked,
    disabled: !isFree || Boolean(tone),
    run: () => pick({ camp: camp.id, actor: active?.member.uuid ?? "", action: isPicked ? undefined : action }),
  });
  const marks = { good: t("rest.success"), bad: t("rest.failure"), hidden: "?", lacking: "" };
  const mark = tone ? marks[tone] : isFree && percent(chanceAt(scene, action));
  if (tone) element.dataset.tone = tone;
  element.append(
    el("b", {}, mark),
    el("small", {}, (!asked?.result && lack) || t(`rest.actions.${action}.brief`)),
    el("span", { class: "hr-camp-faces" }, ...team.slice(0, MOST_FACES).map(({ actor }) => portrait(actor))),
  );
  return element;
}

function rollControls(scene: Scene, action: ActionId): Child[] {
  const asked = askFor(scene.camp, action);
  const roller = actorAt(asked?.actor);
  if (!asked || !roller || asked.result) return [];
  if (!canAnswer(asked)) return [el("span", { class: "hr-note" }, t("rest.otherRolls", { name: asked.name }))];
  const test = bestTest(roller, asked.tests);
  return [
    button({
      id: "roll",
      label: t("rest.roll", { check: test ? testName(test) : "", bonus: signed(bestBonus(roller, asked.tests)) }),
      icon: "dice-d20",
      class: PRIMARY,
      run: () => rollAction(action),
    }),
    button({
      id: "configure",
      label: t("core.rollOptions"),
      icon: "sliders",
      bare: true,
      run: () => rollAction(action, true),
    }),
  ];
}

function task(scene: Scene, camper: Camper): HTMLElement {
  const { camp, offers } = scene;
  const { action, name } = camper.member;
  const asked = askFor(camp, action);
  if (!action || !asked || !canAct(camper)) {
    const text = t(canAct(camper) ? "rest.pickOne" : "rest.cannotAct", { name });
    return el("div", { class: "hr-camp-task", "data-part": "idle" }, el("p", { class: "hr-note" }, text));
  }
  const { options, team } = offers[action];
  const isLost = isRevealed(asked) && !succeeded(asked);
  const helpers = team.filter(({ member }) => member.uuid !== asked.actor).map(({ member }) => member.name);
  const together =
    !asked.result && helpers.length > 0 && t("rest.together", { name: asked.name, helpers: listOf(helpers) });
  const choice =
    options.length > 0 &&
    !isLost &&
    menu("option", t(`rest.actions.${action}.option`), options, camp.context.options[action], option =>
      choose({ camp: camp.id, action, option }),
    );
  // Named for its action, so that its controls are never kept for another.
  return el(
    "div",
    { class: "hr-camp-task", "data-part": `task-${action}` },
    el(
      "p",
      {},
      el("strong", {}, icon(ICONS[action]), actionName(action)),
      t(isLost ? "rest.failed" : `rest.actions.${action}.text`),
      together && el("em", {}, together),
    ),
    el("div", { class: "hr-camp-task-controls", "data-part": "controls" }, choice, ...rollControls(scene, action)),
  );
}

export function board(scene: Scene): HTMLElement {
  const { active } = scene;
  const heading = active ? t("rest.actionOf", { name: active.member.name }) : t("rest.actionsTitle");
  return el(
    "section",
    { class: "hr-camp-board", "data-part": `board-${active?.member.uuid}` },
    el("h3", {}, heading),
    el("div", { class: "hr-camp-tiles", "data-part": "tiles" }, ...ACTION_IDS.map(action => tile(scene, action))),
    active && task(scene, active),
  );
}
