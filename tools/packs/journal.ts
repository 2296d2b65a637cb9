// Journal entries made from the manual, so that a rule is described once.
import { readFileSync } from "node:fs";
import Handlebars from "handlebars";
import { Marked } from "marked";
import { idOf, type Source } from "./define.ts";

export interface Page {
  key: string;
  name: string;
  html: string;
}

// The manual's pictures and its links between files lead nowhere inside Foundry.
const markdown = new Marked({
  renderer: {
    image: () => "",
    link(link) {
      return this.parser.parseInline(link.tokens);
    },
  },
});

export function htmlTable(headings: string[], rows: (string | number)[][]): string {
  const line = (tag: string, cells: (string | number)[]): string =>
    `<tr>${cells.map(cell => `<${tag}>${Handlebars.escapeExpression(String(cell))}</${tag}>`).join("")}</tr>`;
  return `<table><thead>${line("th", headings)}</thead><tbody>${rows.map(row => line("td", row)).join("")}</tbody></table>`;
}

/** docs/<key>.md as an entry named by its title, followed by pages made from the rules' own tables. */
export function manualEntry(key: string, tables: Page[] = []): Source {
  const [title = "", ...body] = readFileSync(`docs/${key}.md`, "utf8").split("\n");
  const name = title.replace("# ", "");
  const manual = { key: "manual", name, html: markdown.parse(body.join("\n"), { async: false }) };
  const pages = [manual, ...tables].map((page, i) => ({
    _id: idOf(`journal.${key}.${page.key}`),
    name: page.name,
    type: "text",
    title: { show: true, level: 1 },
    text: { format: 1, content: page.html },
    sort: (i + 1) * 100_000,
    ownership: { default: -1 },
  }));
  return { _id: idOf(`journal.${key}`), name, pages };
}
