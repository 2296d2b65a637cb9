// What a run tells the table: the card that is read aloud, and what came of it.
import * as v from "valibot";
import { card } from "../../../core/cards/card.ts";
import { drawRow } from "../../../core/cards/view.ts";
import { el, type Button } from "../../../core/dom.ts";
import { t } from "../../../core/text.ts";
import { valueAt } from "../../../system/documents.ts";
import { dungeonOn } from "../settings.ts";
import { Note } from "./save.ts";

export const MAP_WINDOW = "hearthrules-dungeon";

export function drawNote({ key, words, name, img }: Note): HTMLElement {
  const text = t(`dungeon.notes.${key}`, words);
  if (name) return el("ul", { class: "hr-rows" }, drawRow({ name, img, text }));
  return el("p", { class: key === "say" && "hr-aloud" }, text);
}

const mapButton = (): Button | false =>
  dungeonOn() && {
    id: "dungeon-map",
    label: t("dungeon.map.open"),
    icon: "map",
    run: () => valueAt<() => unknown>(game.modules.get("hearthrules"), "api.dungeon.open")?.(),
  };

export const roomCard = card("dungeon.room", v.object({ name: v.string(), img: v.string(), text: v.string() }), {
  view: ({ name, img, text }) => ({
    title: name,
    icon: "dungeon",
    lines: [
      el("div", { class: "hr-reading" }, img && el("img", { src: img, alt: "" }), el("p", { class: "hr-aloud" }, text)),
    ],
    buttons: [mapButton()],
  }),
});

export const newsCard = card("dungeon.news", v.object({ title: v.string(), notes: v.array(Note) }), {
  view: ({ title, notes }) => ({ title, icon: "dungeon", lines: notes.map(drawNote) }),
});
