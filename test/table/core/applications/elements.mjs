/** The base of custom elements that act as form inputs. */
export class AbstractFormInputElement extends HTMLElement {
  static formAssociated = true;

  _internals = this.attachInternals();
  _value;

  get form() {
    return this.closest("form");
  }
  get name() {
    return this.getAttribute("name");
  }
  set name(name) {
    this.setAttribute("name", name);
  }
  get editable() {
    return !this.disabled && !this.hasAttribute("readonly");
  }
  get disabled() {
    return this.hasAttribute("disabled");
  }
  set disabled(disabled) {
    this.toggleAttribute("disabled", disabled);
  }
  get value() {
    return this._getValue();
  }

  set value(value) {
    this._setValue(value);
    for (const type of ["input", "change"]) this.dispatchEvent(new Event(type, { bubbles: true, cancelable: true }));
    this._refresh();
  }

  connectedCallback() {
    this.replaceChildren(...this._buildElements());
    this._refresh();
    this._toggleDisabled(!this.editable);
    this._activateListeners();
  }

  _getValue() {
    return this._value;
  }
  _setValue(value) {
    this._value = value;
  }
  _buildElements() {
    return [];
  }
  _refresh() {}
  _toggleDisabled() {}
  _activateListeners() {}
}
