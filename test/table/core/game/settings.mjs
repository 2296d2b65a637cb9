import { DataField } from "../data/field.mjs";
import { DataModel } from "../data/model.mjs";
import { Hooks } from "../hooks.mjs";
import { isSubclass } from "../utils/misc.mjs";
import { deepClone } from "../utils/objects.mjs";

/** game.settings. World and user settings are Setting documents; the server keeps client settings, as a browser would. */
export class ClientSettings {
  settings = new Map();
  menus = new Map();
  #sheet;

  constructor(worldSettings, clientSettings) {
    this.storage = new Map([
      ["world", worldSettings],
      ["client", new Map(Object.entries(clientSettings))],
    ]);
  }

  get sheet() {
    return (this.#sheet ??= new foundry.applications.settings.SettingsConfig());
  }

  register(namespace, key, config) {
    const id = `${namespace}.${key}`;
    const initial = config.type instanceof DataField ? config.type.getInitialValue() : null;
    this.settings.set(id, { scope: "client", ...config, default: config.default ?? initial, id, namespace, key });
  }

  registerMenu(namespace, key, config) {
    if (!isSubclass(config.type, foundry.applications.api.ApplicationV2) && !isSubclass(config.type, FormApplication)) {
      throw new Error(`The type of the menu ${namespace}.${key} must be an application class`);
    }
    this.menus.set(`${namespace}.${key}`, { ...config, namespace, key: `${namespace}.${key}` });
  }

  get(namespace, key) {
    const config = this.#config(namespace, key);
    const json =
      config.scope === "client" ? this.storage.get("client").get(config.id) : this.#document(config)?._source.value;
    return cast(json ? JSON.parse(json) : deepClone(config.default), config.type);
  }

  async set(namespace, key, value, options = {}) {
    const config = this.#config(namespace, key);
    if (config.type instanceof DataField) {
      value = config.type.clean(value);
      const error = config.type.validate(value);
      if (error) throw error;
    }
    const json = JSON.stringify(value ?? null);
    if (config.scope === "client") {
      this.storage.get("client").set(config.id, json);
      void game.socket.request("keepClientSetting", { id: config.id, json });
      config.onChange?.(this.get(namespace, key), options);
      Hooks.callAll("clientSettingChanged", config.id, value, options);
    } else {
      const data = { key: config.id, value: json, user: config.scope === "user" ? game.userId : null };
      await (this.#document(config)?.update({ value: json }, options) ??
        foundry.documents.Setting.create(data, options));
    }
    return this.get(namespace, key);
  }

  #config(namespace, key) {
    const config = this.settings.get(`${namespace}.${key}`);
    if (!config) throw new Error(`"${namespace}.${key}" is not a registered game setting`);
    return config;
  }

  #document({ id, scope }) {
    return this.storage
      .get("world")
      .find(({ key, user }) => key === id && user === (scope === "user" ? game.userId : null));
  }
}

function cast(value, type) {
  if (type instanceof DataField) return type.initialize(type.clean(value));
  if (type && isSubclass(type, DataModel)) return type.fromSource(value ?? {});
  return value !== null && [String, Number, Boolean].includes(type) ? type(value) : value;
}

export function registerCoreSettings(settings) {
  const register = (key, scope, initial, onChange) =>
    settings.register("core", key, { scope, default: initial, onChange });
  register("collectionSortingModes", "client", {});
  register("combatTrackerConfig", "world", { skipDefeated: false });
  register("compendiumConfiguration", "world", {});
  register("language", "client", "en");
  register("rollMode", "client", "publicroll");
  register("time", "world", 0, (...args) => game.time.onUpdateWorldTime(...args));
  register("uiConfig", "client", { colorScheme: { applications: "light", interface: "dark" } }, applyTheme);
}

export function applyTheme({ colorScheme }) {
  const themed = { applications: document.body, interface: document.getElementById("interface") };
  for (const [part, element] of Object.entries(themed)) {
    for (const scheme of ["light", "dark"]) element.classList.toggle(`theme-${scheme}`, scheme === colorScheme[part]);
  }
}
