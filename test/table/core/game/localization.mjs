import { expandObject, getProperty, mergeObject } from "../utils/objects.mjs";

/** game.i18n. What the client's language lacks is taken from English. */
export class Localization {
  lang = "en";
  translations = {};
  _fallback = {};

  /** For tests: the keys asked for in vain, and the first segments of the keys that modules define. */
  missed = new Set();
  moduleNamespaces = new Set();

  async load(packages, lang) {
    this.lang = lang;
    const core = { root: ".", languages: [{ lang: "en", path: "lang/en.json" }] };
    this.translations = await this.#read([core, ...packages], lang);
    if (lang !== "en") this._fallback = await this.#read([core, ...packages], "en");
  }

  async #read(packages, wanted) {
    const all = {};
    for (const { root, type, languages } of packages) {
      for (const { path } of languages.filter(({ lang }) => lang === wanted)) {
        const strings = expandObject(await (await fetch(`${root}/${path}`)).json());
        if (type === "module") for (const key of Object.keys(strings)) this.moduleNamespaces.add(key);
        mergeObject(all, strings);
      }
    }
    this.moduleNamespaces.delete("TYPES");
    return all;
  }

  #find(key, fallback = true) {
    if (typeof key !== "string") return undefined;
    const text = getProperty(this.translations, key) ?? (fallback ? getProperty(this._fallback, key) : undefined);
    return typeof text === "string" ? text : undefined;
  }

  has(key, fallback) {
    return this.#find(key, fallback) !== undefined;
  }
  localize(key) {
    const text = this.#find(key);
    if (text === undefined && /^\w+\.\S+$/.test(key)) this.missed.add(key);
    return text ?? key;
  }
  format(key, data = {}) {
    return this.localize(key).replace(/{([^}]+)}/g, (match, name) => data[name]);
  }

  getListFormatter({ style = "long", type = "conjunction" } = {}) {
    return new Intl.ListFormat(this.lang, { style, type });
  }
  sortObjects(objects, key) {
    return objects.sort((a, b) => getProperty(a, key).localeCompare(getProperty(b, key)));
  }

  /** Give a model's fields the labels and hints found under "<prefix>.FIELDS". */
  static localizeDataModel(model, { prefixes = model.LOCALIZATION_PREFIXES } = {}) {
    for (const strings of [game.i18n._fallback, game.i18n.translations]) {
      for (const prefix of prefixes) labelField(model.schema, getProperty(strings, `${prefix}.FIELDS`));
    }
  }
}

function labelField(field, strings) {
  if (!strings) return;
  for (const key of ["label", "hint", "placeholder"]) if (typeof strings[key] === "string") field[key] = strings[key];
  for (const [name, child] of Object.entries(field.fields ?? {})) labelField(child, strings[name]);
  if (field.element) labelField(field.element, strings.element);
}
