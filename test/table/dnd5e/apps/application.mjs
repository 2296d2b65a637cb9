import { element, html } from "../html.mjs";

/** Windows are drawn in parts, as dnd5e's are. A subclass's `parts` gives a function for each, returning one element's markup. */
export function ApplicationV2Mixin(Base) {
  return class BaseApplication5e extends Base {
    static DEFAULT_OPTIONS = { classes: ["dnd5e2"] };

    async _renderHTML(context, options) {
      const wanted = Object.entries(this._parts(context)).filter(([id]) => options.parts?.includes(id) ?? true);
      return wanted.map(([id, draw]) => {
        const part = element(draw());
        part.dataset.applicationPart = id;
        return part;
      });
    }

    _replaceHTML(parts, content) {
      const focused = content.contains(document.activeElement) && document.activeElement.name;
      for (const part of parts) {
        const previous = content.querySelector(`[data-application-part="${part.dataset.applicationPart}"]`);
        const scrollTop = previous?.scrollTop;
        if (previous) previous.replaceWith(part);
        else content.append(part);
        if (scrollTop) part.scrollTop = scrollTop;
      }
      if (focused) content.querySelector(`[name="${focused}"]`)?.focus();
    }
  };
}

export class Application5e extends ApplicationV2Mixin(foundry.applications.api.ApplicationV2) {}

export class Dialog5e extends Application5e {
  static DEFAULT_OPTIONS = {
    tag: "dialog",
    window: { contentTag: "form", contentClasses: ["standard-form"] },
    position: { width: 400 },
  };

  /** Set when the dialog is submitted. */
  answer;

  get title() {
    return [super.title, this.options.window.subtitle].filterJoin(": ");
  }

  /** Show the dialog. As in dnd5e, closing it unanswered rejects. */
  ask() {
    return new Promise((resolve, reject) => {
      this.addEventListener("close", () =>
        this.answer ? resolve(this.answer) : reject(new Error("The dialog was closed")),
      );
      void this.render({ force: true });
    });
  }

  async _onFirstRender(context, options) {
    await super._onFirstRender(context, options);
    this.element.querySelector("[autofocus]")?.focus();
  }
}

/** `buttons` are `{action, label, isDefault}`. */
export const submitButtons = (buttons, className) =>
  html`<nav class="${className}">
    ${buttons.map(
      ({ action, label, isDefault = buttons.length === 1 }) =>
        html`<button type="submit" name="${action}" data-action="${action}" ${isDefault && "autofocus"}>
          ${label}
        </button>`,
    )}
  </nav>`;
