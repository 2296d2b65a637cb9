// Any other contest that the GM calls for, of one against one or one against many.
import * as v from "valibot";
import { testName } from "../../core/cards/ask.ts";
import { field, PRIMARY, showPanel, type Panel } from "../../core/cards/dialog.ts";
import type { CardView } from "../../core/cards/view.ts";
import { command, mustBeGM } from "../../core/command.ts";
import { dropDown, el, tickBox } from "../../core/dom.ts";
import { refuse } from "../../core/faults.ts";
import { t } from "../../core/text.ts";
import { nameOf } from "../../system/actors.ts";
import { actorAt, uuidOf } from "../../system/documents.ts";
import { allChecks } from "../../system/checks.ts";
import type { Test } from "../../system/rolls.ts";
import { creaturesOn, currentActor, sceneOnView, targetedActors } from "../../system/tokens.ts";
import { rollsBlind } from "../../system/versions.ts";
import { mustBeOn } from "./attempt.ts";
import { openContest } from "./contest.ts";
import { skillTests, type Roller } from "./plan.ts";

const MOST_TARGETS = 50;
const EITHER = "either";

export const optionFor = (actor: Actor): { value: string; label: string } => ({
  value: uuidOf(actor),
  label: nameOf(actor),
});

/** What a side can be asked to roll, by the value of its option. */
function choices(): Map<string, Test[]> {
  const singles = allChecks().map(test => [`${test.kind}.${test.key}`, [test]] as [string, Test[]]);
  return new Map([[EITHER, skillTests(["ath", "acr"])], ...singles]);
}

export const namesOf = (tests: Test[]): string =>
  game.i18n.getListFormatter({ type: "disjunction" }).format(tests.map(testName));

const Call = v.object({
  mover: v.string(),
  moverTest: v.string(),
  targets: v.array(v.string()),
  targetTest: v.string(),
  scene: v.optional(v.string()),
  isBlind: v.boolean(),
});
type Call = v.InferOutput<typeof Call>;

const callContest = command("manoeuvres.call", Call, async (call, user) => {
  mustBeGM(user);
  const targets = [...new Set(call.targets)];
  if (!call.mover) refuse("manoeuvres.refused.noMover");
  if (!targets.length) refuse("manoeuvres.refused.noTarget");
  if (targets.includes(call.mover)) refuse("manoeuvres.refused.self");
  if (targets.length > MOST_TARGETS) refuse("manoeuvres.refused.crowd", { most: MOST_TARGETS });
  const roller = (uuid: string, test: string): Roller => ({
    actor: actorAt(uuid) ?? refuse("core.actorGone"),
    tests: choices().get(test) ?? refuse("core.badRequest"),
    edge: 0,
  });
  const rollers = [roller(call.mover, call.moverTest), ...targets.map(uuid => roller(uuid, call.targetTest))];
  await openContest({ scene: call.scene }, rollers, call.isBlind);
});

function callView(call: Call, creatures: Actor[], panel: Panel): CardView {
  const tests = [...choices()].map(([value, options]) => ({ value, label: namesOf(options) }));
  const movers = dropDown("mover", creatures.map(optionFor), call.mover, uuid => {
    Object.assign(call, { mover: uuid, targets: call.targets.filter(other => other !== uuid) });
    panel.draw();
  });
  const testField = (side: "moverTest" | "targetTest"): HTMLElement =>
    field(
      t(`manoeuvres.call.${side}`),
      dropDown(side, tests, call[side], value => (call[side] = value)),
    );
  const boxes = creatures
    .map(optionFor)
    .filter(({ value }) => value !== call.mover)
    .map(({ value, label }) =>
      tickBox("opponent", label, call.targets.includes(value), isOn => {
        call.targets = [...call.targets.filter(other => other !== value), ...(isOn ? [value] : [])];
      }),
    );
  const run = (): Promise<unknown> => callContest(call).then(() => panel.close());
  return {
    title: t("manoeuvres.call.title"),
    icon: "scale-balanced",
    subtitle: t("manoeuvres.tie"),
    lines: [
      field(t("manoeuvres.call.mover"), movers),
      testField("moverTest"),
      el(
        "fieldset",
        { class: "hr-opponents" },
        el("legend", {}, t("manoeuvres.call.targets")),
        el("div", {}, ...boxes),
      ),
      testField("targetTest"),
      tickBox("blind", t("manoeuvres.call.blind"), call.isBlind, isOn => (call.isBlind = isOn)),
    ],
    buttons: [{ id: "call", label: t("manoeuvres.call.go"), icon: "dice-d20", class: PRIMARY, run }],
  };
}

export function openContestCall(mover = currentActor(), targets = targetedActors()): Promise<unknown> {
  mustBeOn();
  mustBeGM(game.user);
  const creatures = [...new Set([...(mover ? [mover] : []), ...targets, ...creaturesOn(sceneOnView())])];
  const first = mover ?? creatures.find(actor => !targets.includes(actor)) ?? creatures[0];
  const call: Call = {
    mover: first ? uuidOf(first) : "",
    moverTest: "skill.ath",
    targets: targets.filter(actor => actor !== first).map(uuidOf),
    targetTest: EITHER,
    scene: sceneOnView()?.id ?? undefined,
    isBlind: rollsBlind(),
  };
  return showPanel("contest", { view: panel => callView(call, creatures, panel), width: 360 });
}
