// What a card shows to one viewer, and how that is drawn.
import { button, el, icon, present, type Button, type Child } from "../dom.ts";

type Maybe<T> = T | false | null | undefined;

export interface Row {
  /** Becomes `data-row`. */
  id?: string;
  img?: string | null | undefined;
  name: string;
  /** Under the name. */
  text?: Child;
  /** At the right, such as a total. */
  badge?: string | undefined;
  tone?: "good" | "bad" | "muted" | undefined;
  buttons?: Maybe<Button>[];
}

export interface CardView {
  title: string;
  icon: string;
  subtitle?: string;
  /** A string becomes a paragraph. */
  lines?: Child[];
  rows?: Maybe<Row>[];
  /** What came of it, under the rows. */
  outcome?: Child;
  buttons?: Maybe<Button>[];
  /** In place of "Undo" and "Undone". */
  undoWords?: { button: string; done: string };
  /** This viewer must answer it, so a player also gets it in a window. */
  urgent?: boolean;
}

export function buttonBar(buttons: Maybe<Button>[] | undefined, className = "hr-buttons"): Child {
  const controls = present(buttons).map(button);
  return controls.length > 0 && el("div", { class: className }, ...controls);
}

export function drawRow({ id, img, name, text, badge, tone, buttons }: Row): HTMLElement {
  const [bare, worded] = [true, false].map(isBare => present(buttons).filter(spec => Boolean(spec.bare) === isBare));
  return el(
    "li",
    { class: "hr-row", "data-row": id, "data-tone": tone },
    img && el("img", { src: img, alt: "" }),
    el("div", { class: "hr-row-text" }, el("strong", {}, name), text && el("span", {}, text)),
    badge && el("span", { class: "hr-badge" }, badge),
    ...(worded?.length ? [buttonBar(buttons)] : (bare ?? []).map(button)),
  );
}

export function drawCard(kind: string, view: CardView): HTMLElement {
  const rows = present(view.rows).map(drawRow);
  return el(
    "section",
    { class: "hearthrules hr-card", "data-card": kind },
    el(
      "header",
      {},
      icon(view.icon),
      el("div", {}, el("strong", {}, view.title), view.subtitle && el("span", {}, view.subtitle)),
    ),
    ...present(view.lines).map(line => (typeof line === "string" ? el("p", {}, line) : line)),
    rows.length > 0 && el("ul", { class: "hr-rows" }, ...rows),
    view.outcome && el("p", { class: "hr-outcome" }, view.outcome),
    buttonBar(view.buttons),
  );
}
