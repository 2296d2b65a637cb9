// foundry.applications.fields: builders for form inputs.

function create(tag, attributes, config) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries({ name: config.name, ...attributes })) {
    if (value !== undefined && value !== null && value !== false)
      element.setAttribute(name, value === true ? "" : value);
  }
  setInputAttributes(element, config);
  return element;
}

export function setInputAttributes(input, config) {
  for (const flag of ["required", "disabled", "readonly", "autofocus"]) if (config[flag]) input.setAttribute(flag, "");
  for (const name of ["id", "placeholder"]) if (config[name]) input.setAttribute(name, config[name]);
  for (const [name, value] of Object.entries(config.aria ?? {})) input.setAttribute(`aria-${name}`, value);
  if (config.classes) input.className = config.classes;
  Object.assign(input.dataset, config.dataset);
}

export const createCheckboxInput = config =>
  create("input", { type: "checkbox", checked: Boolean(config.value) }, config);
export const createTextInput = config => create("input", { type: "text", value: config.value ?? "" }, config);
export const createTextareaInput = config =>
  Object.assign(create("textarea", {}, config), { textContent: config.value });

export function createNumberInput(config) {
  const { type = "number", value, min, max, step } = config;
  return create("input", { type, value, min, max, step }, config);
}

export function createSelectInput(config) {
  return Object.assign(create("select", {}, config), { innerHTML: renderOptions(config) });
}

export function createMultiSelectInput(config) {
  return Object.assign(create("select", { multiple: true }, config), { innerHTML: renderOptions(config) });
}

/** Turn an array or object of choices into [{ value, label }]. */
export function optionsFromChoices(choices, { valueAttr = "value", labelAttr = "label" } = {}) {
  return Object.entries(choices ?? {}).map(([key, choice]) => {
    if (choice === null || typeof choice !== "object")
      return { value: Array.isArray(choices) ? choice : key, label: choice };
    const hasOwnValue = Array.isArray(choices) || valueAttr !== "value";
    return { ...choice, value: hasOwnValue ? (choice[valueAttr] ?? key) : key, label: choice[labelAttr] };
  });
}

export function renderOptions({ options, value, blank, localize, sort }) {
  const { escapeHTML } = foundry.utils;
  const chosen = (value instanceof Set ? [...value] : [value ?? []].flat()).map(String);
  const text = label => (localize ? game.i18n.localize(label) : label) ?? "";
  const entries = options
    .filter(option => !option.rule)
    .map(option => ({ ...option, label: String(text(option.label)) }));
  if (sort) entries.sort((a, b) => a.label.localeCompare(b.label));
  if (typeof blank === "string") entries.unshift({ value: "", label: text(blank) });

  const render = option => {
    const flags = [
      (option.selected || chosen.includes(String(option.value))) && "selected",
      option.disabled && "disabled",
    ];
    return `<option value="${escapeHTML(option.value ?? "")}" ${flags.filterJoin(" ")}>${escapeHTML(option.label)}</option>`;
  };
  return [...Map.groupBy(entries, option => option.group ?? "")]
    .map(([group, members]) => {
      const html = members.map(render).join("");
      return group ? `<optgroup label="${escapeHTML(text(group))}">${html}</optgroup>` : html;
    })
    .join("");
}

export function createFormGroup({ label, hint, input, units, classes = [], stacked, hidden, localize }) {
  const text = key => (localize ? game.i18n.localize(key) : key);
  const group = Object.assign(document.createElement("div"), { hidden: Boolean(hidden) });
  group.className = ["form-group", stacked && "stacked", ...[classes].flat()].filterJoin(" ");
  group.innerHTML = `<label>${text(label)}${units ? ` <span class="units">(${text(units)})</span>` : ""}</label>
    <div class="form-fields"></div>${hint ? `<p class="hint">${text(hint)}</p>` : ""}`;
  group.querySelector(".form-fields").append(...(input instanceof HTMLElement ? [input] : input));
  return group;
}
