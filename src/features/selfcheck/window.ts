// Runs the self-check, and shows what it found.
import { PRIMARY, showPanel } from "../../core/cards/dialog.ts";
import type { CardView, Row } from "../../core/cards/view.ts";
import { mustBeGM } from "../../core/command.ts";
import { el } from "../../core/dom.ts";
import { notify, t } from "../../core/text.ts";
import { GROUPS, type Finding, type Group } from "./checklist.ts";
import { reportOf, runSelfCheck } from "./run.ts";

const count = (findings: Finding[], wanted: Finding["state"]): number =>
  findings.filter(({ state }) => state === wanted).length;

function rowOf(group: Group, all: Finding[]): Row {
  const findings = all.filter(finding => finding.group === group);
  const [passed, failed, skipped] = [count(findings, "passed"), count(findings, "failed"), count(findings, "skipped")];
  return {
    id: group,
    name: t(`selfcheck.groups.${group}`),
    text: failed ? t("selfcheck.failed", { failed }) : skipped > 0 && t("selfcheck.skipped", { skipped }),
    badge: `${passed} / ${passed + failed}`,
    tone: failed ? "bad" : passed ? "good" : "muted",
  };
}

function viewOf(findings: Finding[] | undefined): CardView {
  const heading = { title: t("selfcheck.title"), icon: "stethoscope" };
  if (!findings) return { ...heading, lines: [el("p", { role: "status" }, t("selfcheck.running"))] };
  const report = reportOf(findings);
  const copy = async (): Promise<void> => {
    await game.clipboard.copyPlainText(report);
    notify("info", "selfcheck.copied");
  };
  const attributes = { class: "hr-report", readonly: true, rows: 7, "aria-label": t("selfcheck.report") };
  return {
    ...heading,
    lines: [el("p", { role: "status" }, t(count(findings, "failed") ? "selfcheck.unwell" : "selfcheck.well"))],
    rows: GROUPS.map(group => rowOf(group, findings)),
    outcome: el("textarea", attributes, report),
    buttons: [{ id: "copy", label: t("selfcheck.copy"), icon: "copy", class: PRIMARY, run: copy }],
  };
}

let isRunning = false;

export async function showSelfCheck(): Promise<void> {
  mustBeGM(game.user);
  if (isRunning) return;
  isRunning = true;
  try {
    const show = (findings?: Finding[]): Promise<unknown> =>
      showPanel("selfcheck", { width: 460, view: () => viewOf(findings) });
    await show();
    await show(await runSelfCheck());
  } finally {
    isRunning = false;
  }
}
