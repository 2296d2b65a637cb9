import { DataField } from "../data/field.mjs";
import { ApplicationV2 } from "./application.mjs";
import { HandlebarsApplicationMixin } from "./handlebars-mixin.mjs";
import * as inputs from "./inputs.mjs";
import { AbstractSidebarTab } from "./sidebar.mjs";

export class Settings extends HandlebarsApplicationMixin(AbstractSidebarTab) {
  static tabName = "settings";
  static DEFAULT_OPTIONS = { actions: { openApp: () => game.settings.sheet.render({ force: true }) } };
  static PARTS = { settings: { template: "templates/sidebar/settings.hbs", root: true } };

  async _prepareContext() {
    return { system: game.system, modules: game.modules.contents };
  }
}

/** Every package's menus, and its settings that have `config: true`. */
export class SettingsConfig extends HandlebarsApplicationMixin(ApplicationV2) {
  static DEFAULT_OPTIONS = {
    id: "settings-config",
    tag: "form",
    window: { title: "SETTINGS.Configure", icon: "fa-solid fa-gears", contentClasses: ["standard-form"] },
    position: { width: 640, height: 680 },
    form: { handler: this.#save, closeOnSubmit: true },
    actions: {
      openSubmenu: (event, target) => new (game.settings.menus.get(target.dataset.key).type)().render({ force: true }),
    },
  };

  static PARTS = {
    packages: { template: "templates/settings-config.hbs" },
    footer: { template: "templates/generic/form-footer.hbs" },
  };

  async _prepareContext() {
    const mayModify = game.user.can("SETTINGS_MODIFY");
    const menus = [...game.settings.menus.values()].filter(menu => mayModify || !menu.restricted);
    const settings = [...game.settings.settings.values()].filter(s => s.config && (mayModify || s.scope !== "world"));
    const packages = [...game.modules, game.system].map(({ id, title }) => ({
      title,
      menus: menus.filter(menu => menu.namespace === id),
      groups: settings.filter(setting => setting.namespace === id).map(formGroupFor),
    }));
    const shown = packages.filter(entry => entry.menus.length + entry.groups.length);
    return { packages: shown, buttons: [{ label: "SETTINGS.Save", icon: "fa-solid fa-floppy-disk" }] };
  }

  static async #save(event, form, { object }) {
    for (const [id, value] of Object.entries(object)) {
      const { namespace, key } = game.settings.settings.get(id);
      if (String(value) !== String(game.settings.get(namespace, key))) await game.settings.set(namespace, key, value);
    }
  }
}

function formGroupFor(setting) {
  const { name, hint, type } = setting;
  const group = { label: name || type?.label, hint: hint || type?.hint, input: inputFor(setting), localize: true };
  return inputs.createFormGroup(group).outerHTML;
}

function inputFor({ id, namespace, key, type, choices, range }) {
  const config = { name: id, value: game.settings.get(namespace, key), localize: true };
  if (choices) return inputs.createSelectInput({ ...config, options: inputs.optionsFromChoices(choices) });
  if (type instanceof DataField) return type.toInput(config);
  if (type === Boolean) return inputs.createCheckboxInput(config);
  return type === Number
    ? inputs.createNumberInput({ step: "any", ...config, ...range })
    : inputs.createTextInput(config);
}
