/** A form's values. `object` holds them by field name, as numbers, booleans and arrays where the input calls for it. */
export class FormDataExtended extends FormData {
  object = {};

  constructor(form) {
    super();
    const isField = element => "value" in element && !element.matches("button, [disabled], [readonly]");
    const fields = [...form.querySelectorAll("[name]")].filter(isField);
    for (const [name, group] of Map.groupBy(fields, field => field.getAttribute("name"))) {
      if (!name) continue;
      if (group[0].type === "radio") this.set(name, group.find(field => field.checked)?.value ?? null);
      else this.set(name, group.length > 1 ? group.map(readField) : readField(group[0]));
    }
  }

  set(name, value) {
    this.object[name] = value;
    super.set(name, Array.isArray(value) ? JSON.stringify(value) : value);
  }
}

function readField(field) {
  const {
    type,
    value,
    dataset: { dtype },
  } = field;
  if (type === "checkbox") return field.hasAttribute("value") ? (field.checked ? value : null) : field.checked;
  if (type === "select-multiple") return Array.from(field.selectedOptions, option => option.value);
  if (dtype === "Number" || (!dtype && ["number", "range"].includes(type))) return value === "" ? null : Number(value);
  if (dtype === "Boolean") return value === true || value === "true";
  return dtype === "JSON" ? JSON.parse(value) : value;
}
