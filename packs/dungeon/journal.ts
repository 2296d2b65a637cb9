// The adventure's journal: the two manuals, and a page for each suit with its faces and their lines.
import Handlebars from "handlebars";
import { SUITS } from "../../src/rules/dungeon/card.ts";
import { CASTLE_JOURNAL } from "../../src/rules/dungeon/castle.ts";
import type { Source } from "../../tools/packs/define.ts";
import { manualEntry, type Page } from "../../tools/packs/journal.ts";
import type { CardSource } from "./card-source.ts";
import { CARDS } from "./cards.ts";
import { ART } from "./stat-block.ts";

const HEADINGS = { S: "Spades: fights", C: "Clubs: hazards", H: "Hearts: rests", D: "Diamonds: treasure and allies" };

function row({ code, name, text = "", notes }: CardSource): string {
  const escaped = Handlebars.escapeExpression;
  const about = `<h3>${escaped(name)}</h3><p><em>${escaped(text)}</em></p>${notes ? `<p>${escaped(notes)}</p>` : ""}`;
  return `<tr><td width="130"><img src="${ART}/${code}.svg" width="110" alt="${code}"></td><td>${about}</td></tr>`;
}

const suits = Object.entries(HEADINGS).map(([letter, name]): Page => {
  const rows = CARDS.filter(({ code }) => code.endsWith(letter)).map(row);
  return { key: SUITS[letter as keyof typeof SUITS], name, html: `<table><tbody>${rows.join("")}</tbody></table>` };
});

const pages = [manualEntry("dungeon"), manualEntry("cards", suits)].flatMap(entry => entry.pages as Source[]);

export const JOURNAL: Source = {
  _id: CASTLE_JOURNAL,
  name: "Castle of the Damned: How to Play",
  pages: pages.map((page, i) => ({ ...page, sort: (i + 1) * 100_000 })),
};
