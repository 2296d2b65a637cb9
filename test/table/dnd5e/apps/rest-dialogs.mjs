import { checkbox, formGroup, html, icon, select } from "../html.mjs";
import { Dialog5e, submitButtons } from "./application.mjs";

export class BaseRestDialog extends Dialog5e {
  static DEFAULT_OPTIONS = {
    classes: ["rest"],
    form: {
      closeOnSubmit: true,
      handler(event, form, formData) {
        const { targets, ...answers } = foundry.utils.expandObject(formData.object);
        if (targets) answers.targets = Object.keys(targets).filter(id => targets[id]);
        this.answer = Object.assign(this.config, answers);
      },
    },
  };

  static configure(actor, config) {
    const window = { title: CONFIG.DND5E.restTypes[config.type].label, subtitle: actor.name };
    return Object.assign(new this({ window }), { actor, config }).ask();
  }

  _sections() {
    const { actor, config } = this;
    const box = (label, name, checked = config[name]) => formGroup(label, checkbox(name, Boolean(checked)));
    const members =
      actor.system.isGroup && actor.system.creatures.map(({ id, name }) => box(name, `targets.${id}`, true));
    return [
      box("A new day begins", "newDay"),
      members && game.user.isGM && box("Move the clock on", "advanceTime"),
      members &&
        html`<fieldset>
          <legend>Who rests</legend>
          ${box("Rest them all now", "autoRest")}${members}
        </fieldset>`,
    ];
  }

  _parts() {
    return {
      content: () => html`<section class="flexcol">${this._sections()}</section>`,
      footer: () => submitButtons([{ action: "rest", label: "Rest" }], "form-footer"),
    };
  }
}

export class ShortRestDialog extends BaseRestDialog {
  static DEFAULT_OPTIONS = {
    classes: ["short-rest"],
    actions: {
      async rollHitDie() {
        await this.actor.rollHitDie({ denomination: this.form.elements.denom.value });
        await this.render();
      },
    },
  };

  _sections() {
    const { hd, hp } = this.actor.system.attributes;
    if (!hd) return super._sections();
    const sizes = Object.entries(hd.bySize ?? { [`d${hd.denomination}`]: hd.value });
    const choices = sizes.map(([value, left]) => ({ value, label: `${value} (${left} left)` }));
    const dice = html`<fieldset>
      <legend>Hit Dice</legend>
      <p>${hp.value} of ${hp.effectiveMax} hit points</p>
      <div class="form-fields">
        ${select("denom", choices, sizes.find(([, left]) => left)?.[0])}
        <button type="button" class="dice-button" data-action="rollHitDie" ${!hd.value && "disabled"}>
          ${icon("dice-d20")} Roll
        </button>
      </div>
      ${formGroup("Spend them for me", checkbox("autoHD", this.config.autoHD))}
    </fieldset>`;
    return [...super._sections(), dice];
  }
}

export class LongRestDialog extends BaseRestDialog {
  static DEFAULT_OPTIONS = { classes: ["long-rest"] };
}
