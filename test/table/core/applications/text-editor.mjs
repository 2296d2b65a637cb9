import { escapeHTML } from "../utils/misc.mjs";

const CORE_ENRICHERS = {
  links: {
    pattern: /@UUID\[([^\]#]+)[^\]]*](?:{([^}]+)})?/g,
    enricher([, uuid, label], { relativeTo }) {
      const target = fromUuidSync(uuid, { relative: relativeTo, strict: false });
      const dataset = { link: "", uuid: target?.uuid ?? uuid };
      return TextEditor.createAnchor({
        name: label ?? target?.name ?? uuid,
        classes: ["content-link"],
        dataset,
        attrs: { draggable: true },
      });
    },
  },
  rolls: {
    pattern: /\[\[(\/[a-z]+ )?(.*?)]](?!])(?:{([^}]+)})?/gi,
    async enricher([, command, formula, label], { rollData }) {
      const name = command ? (label ?? formula) : (await Roll.create(formula, rollData).evaluate()).total;
      return TextEditor.createAnchor({
        name,
        classes: ["inline-roll", command ? "roll" : "inline-result"],
        dataset: { formula },
      });
    },
  },
};

/** Turns @UUID links, inline rolls and the patterns in CONFIG.TextEditor.enrichers into elements. */
export class TextEditor {
  static get implementation() {
    return CONFIG.ux.TextEditor;
  }

  static async enrichHTML(content, options = {}) {
    const root = Object.assign(document.createElement("div"), { innerHTML: content ?? "" });
    if (!options.secrets) for (const secret of root.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
    for (const config of [CORE_ENRICHERS.links, ...CONFIG.TextEditor.enrichers, CORE_ENRICHERS.rolls]) {
      for (const node of textNodes(root)) await enrichNode(node, config, options);
    }
    return root.innerHTML;
  }

  static createAnchor({ name, icon, classes = [], dataset = {}, attrs = {} } = {}) {
    const anchor = Object.assign(document.createElement("a"), { className: classes.join(" ") });
    anchor.innerHTML = `${icon ? `<i class="${icon}" inert></i>` : ""}${escapeHTML(name ?? "")}`;
    Object.assign(anchor.dataset, dataset);
    for (const [key, value] of Object.entries(attrs)) anchor.setAttribute(key, value);
    return anchor;
  }

  static getDragEventData(event) {
    try {
      return JSON.parse(event.dataTransfer.getData("text/plain"));
    } catch {
      return {};
    }
  }
}

const textNodes = parent => [...parent.childNodes].flatMap(node => (node.nodeType === 3 ? node : textNodes(node)));

/** Matches are replaced from last to first, so that earlier positions stay true. */
async function enrichNode(node, { pattern, enricher }, options) {
  for (const match of [...node.data.matchAll(pattern)].reverse()) {
    let element;
    try {
      element = await enricher(match, options);
    } catch (error) {
      console.warn(`Could not enrich ${match[0]}: ${error.message}`);
    }
    if (!element) continue;
    const matched = node.splitText(match.index);
    matched.splitText(match[0].length);
    matched.replaceWith(element);
  }
}
