// The helpers that core gives to templates. Handlebars passes its own options as the last argument.
import { isEmpty } from "../utils/objects.mjs";
import { createNumberInput, optionsFromChoices, renderOptions } from "./inputs.mjs";

const safe = html => new Handlebars.SafeString(html);
const markup = input =>
  safe(input instanceof HTMLElement ? input.outerHTML : Array.from(input, e => e.outerHTML).join(""));

function formGroup(field, { hash }) {
  if (!field) return "";
  const { label, hint, classes, stacked, units, hidden, rootId, ...input } = hash;
  const group = { label, hint, stacked, units, hidden, localize: hash.localize, classes: classes?.split(" ") };
  return markup(field.toFormGroup(group, input));
}

export const HandlebarsHelpers = {
  eq: (a, b) => a === b,
  ne: (a, b) => a !== b,
  lt: (a, b) => a < b,
  gt: (a, b) => a > b,
  lte: (a, b) => a <= b,
  gte: (a, b) => a >= b,
  not: value => !value,
  and: (...args) => args.slice(0, -1).every(Boolean),
  or: (...args) => args.slice(0, -1).some(Boolean),
  ifThen: (condition, yes, no) => (condition ? yes : no),
  checked: value => (value ? "checked" : ""),
  disabled: value => (value ? "disabled" : ""),
  concat: (...args) => safe(args.slice(0, -1).join("")),
  object: ({ hash }) => hash,
  formGroup,
  formField: formGroup,
  formInput: (field, { hash }) => (field ? markup(field.toInput(hash)) : ""),
  numberInput: (value, { hash }) => markup(createNumberInput({ ...hash, value, classes: hash.class })),

  localize(key, { hash }) {
    if (key instanceof Handlebars.SafeString) key = key.toString();
    return isEmpty(hash) ? game.i18n.localize(key) : game.i18n.format(key, hash);
  },

  numberFormat(value, { hash: { decimals = 0, sign = false } }) {
    return `${sign && value >= 0 ? "+" : ""}${Number(value).toFixed(decimals)}`;
  },

  selectOptions(choices, { hash }) {
    return safe(renderOptions({ ...hash, value: hash.selected, options: optionsFromChoices(choices, hash) }));
  },
};
