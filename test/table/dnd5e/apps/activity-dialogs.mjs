import { checkbox, formGroup, html, numberInput, select } from "../html.mjs";
import { Dialog5e, submitButtons } from "./application.mjs";

/** Asks which slot to use and what to spend, and writes the answers into the usage config. */
export class ActivityUsageDialog extends Dialog5e {
  static DEFAULT_OPTIONS = {
    classes: ["activity-usage"],
    form: {
      closeOnSubmit: true,
      handler(event, form, formData) {
        const answers = foundry.utils.expandObject(formData.object);
        const resources = answers.consume?.resources;
        if (resources)
          answers.consume.resources = Object.keys(resources)
            .filter(index => resources[index])
            .map(Number);
        this.answer = foundry.utils.mergeObject(this.config, answers);
      },
    },
  };

  static create(activity, config, options) {
    return Object.assign(new this({ window: { title: activity.item.name }, ...options }), { activity, config }).ask();
  }

  get item() {
    return this.activity.item;
  }
  get actor() {
    return this.activity.actor;
  }

  #scaling() {
    const { spell, scaling } = this.config;
    if (scaling === false) return false;
    if (!this.activity.requiresSpellSlot) return formGroup("Scaling", numberInput("scaling", scaling, "Scaling"));
    const slots = Object.entries(this.actor.system.spells).filter(
      ([, { level, max }]) => max && level >= this.item.system.level,
    );
    const choices = slots.map(([value, slot]) => ({
      value,
      label: `${slot.label} (${slot.value} left)`,
      disabled: !slot.value,
    }));
    const open = choices.filter(({ disabled }) => !disabled).map(({ value }) => value);
    return formGroup("Cast at Level", select("spell.slot", choices, open.includes(spell.slot) ? spell.slot : open[0]));
  }

  #costs() {
    const { consume, cause, concentration } = this.config;
    const box = (label, name, checked) => formGroup(label, checkbox(name, checked));
    return [
      consume?.spellSlot && box("Spend a spell slot", "consume.spellSlot", true),
      consume?.action && box("Spend legendary actions", "consume.action", true),
      consume?.resources?.map?.(index => box("Spend a use", `consume.resources.${index}`, true)),
      cause?.resources && box("Spend a use", "cause.resources", true),
      concentration && box("Begin concentrating", "concentration.begin", concentration.begin),
    ].map(field => field || false);
  }

  _parts() {
    return {
      scaling: () => html`<section>${this.#scaling()}</section>`,
      consumption: () => html`<section>${this.#costs()}</section>`,
      footer: () =>
        submitButtons([{ action: "use", label: this.activity.isSpell ? "Cast Spell" : "Use" }], "form-footer"),
    };
  }
}

export class ActivityChoiceDialog extends Dialog5e {
  static DEFAULT_OPTIONS = {
    classes: ["activity-choice"],
    actions: {
      choose(event, target) {
        this.answer = this.item.system.activities.get(target.dataset.activityId);
        void this.close();
      },
    },
  };

  static create(item) {
    return Object.assign(new this({ window: { title: item.name } }), { item })
      .ask()
      .catch(() => null);
  }

  _parts() {
    const button = ({ id, name }) =>
      html`<li><button type="button" data-action="choose" data-activity-id="${id}">${name}</button></li>`;
    return {
      activities: () =>
        html`<menu class="unlist">${this.item.system.activities.filter(({ canUse }) => canUse).map(button)}</menu>`,
    };
  }
}
