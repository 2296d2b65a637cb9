// Places in the combat tracker, in the sidebar and popped out.
import { menuEntry } from "../../system/versions.ts";
import { attempt } from "../faults.ts";
import { listen } from "../listen.ts";
import { always, type Switch } from "../settings.ts";
import { fullKey } from "../text.ts";

export interface Tracker {
  combat: Combat;
  element: HTMLElement;
  /** The rows that this user sees, in order. */
  rows: Map<Combatant, HTMLElement>;
}

interface TrackerApp {
  viewed?: Combat | null | undefined;
}

const painters: { isOn: Switch; paint(tracker: Tracker): void }[] = [];

/** Add to the tracker after each render. What is added must have the class "hearthrules", by which it is cleared. */
export function onTracker(isOn: Switch, paint: (tracker: Tracker) => void): void {
  painters.push({ isOn, paint });
}

const STRIP = "hearthrules hr-strip";

/** It is asked for on every row of every render, and is nearly always a child, which is quicker to find. */
function holderOf(row: HTMLElement): Element {
  for (let child = row.firstElementChild; child; child = child.nextElementSibling) {
    if (child.className === "token-name") return child;
  }
  return row.querySelector(".token-name") ?? row;
}

/** The strip of the module's controls on a row. */
export function rowStrip(row: HTMLElement): HTMLElement {
  const holder = holderOf(row);
  const last = holder.lastElementChild as HTMLElement | null;
  if (last?.className === STRIP) return last;
  return holder.appendChild(Object.assign(document.createElement("div"), { className: STRIP }));
}

/** For what goes on every row: it leads the strip where there is one, and saves making one where there is not. */
export function leadRow(row: HTMLElement, node: Node): void {
  const holder = holderOf(row);
  const last = holder.lastElementChild;
  if (last?.className === STRIP) last.prepend(node);
  else holder.appendChild(node);
}

export interface TrackerEntry<Subject> {
  /** A key. */
  label: string;
  icon: string;
  visible(subject: Subject): boolean;
  run(subject: Subject): unknown;
}

/** An entry in each row's context menu. */
export function rowMenu(isOn: Switch, { label, icon, visible, run }: TrackerEntry<Combatant>): void {
  listen(always, "getCombatTrackerContextOptions", (app, entries) => {
    const combatantIn = (row: HTMLElement): Combatant | undefined =>
      (app as TrackerApp).viewed?.combatants.get(row.dataset.combatantId ?? "");
    const withCombatant =
      <T>(use: (combatant: Combatant) => T) =>
      (row: HTMLElement) => {
        const combatant = combatantIn(row);
        return combatant && attempt(() => use(combatant));
      };
    (entries as object[]).push(
      menuEntry({
        label: fullKey(label),
        icon: `fa-solid fa-${icon}`,
        visible: row => isOn() && withCombatant(visible)(row) === true,
        run: withCombatant(run),
      }),
    );
  });
}

export function startTracker(): void {
  listen(always, "renderCombatTracker", (app, element) => {
    // The parts of the tracker can render one by one, so some of the last additions may still be there.
    for (const old of element.querySelectorAll(".hearthrules")) old.remove();
    const combat = (app as TrackerApp).viewed;
    const active = painters.filter(({ isOn }) => isOn());
    if (!combat || !active.length) return;
    const rows = new Map<Combatant, HTMLElement>();
    for (const row of element.querySelectorAll<HTMLElement>("li[data-combatant-id]")) {
      const combatant = combat.combatants.get(row.getAttribute("data-combatant-id") ?? "");
      if (combatant) rows.set(combatant, row);
    }
    for (const { paint } of active) attempt(() => paint({ combat, element, rows }));
  });
  listen(always, "hearthrules.settingChanged", () => void ui.combat.render());
}
