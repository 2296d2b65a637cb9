import { Hooks } from "../hooks.mjs";
import { ApplicationV2 } from "./application.mjs";
import { HandlebarsApplicationMixin } from "./handlebars-mixin.mjs";

const listed = record =>
  Object.values(record ?? {})
    .filter(entry => entry.visible !== false)
    .sort((a, b) => a.order - b.order);

const coreControls = () => ({
  tokens: {
    name: "tokens",
    order: 1,
    title: "CONTROLS.GroupToken",
    icon: "fa-solid fa-user-large",
    activeTool: "select",
    tools: {
      select: { name: "select", order: 1, title: "CONTROLS.BasicSelect", icon: "fa-solid fa-expand" },
      target: { name: "target", order: 2, title: "CONTROLS.TargetSelect", icon: "fa-solid fa-bullseye" },
    },
  },
});

/** The tools at the left of the board. They are gathered once, and again on `render({ reset: true })`. */
export class SceneControls extends HandlebarsApplicationMixin(ApplicationV2) {
  static DEFAULT_OPTIONS = {
    id: "scene-controls",
    tag: "aside",
    window: { frame: false, positioned: false },
    actions: { control: this.#onClickControl, tool: this.#onClickTool },
  };

  static PARTS = { controls: { template: "templates/scene-controls.hbs", root: true } };

  controls = {};
  #active = "tokens";

  get control() {
    return this.controls[this.#active] ?? this.controls.tokens;
  }
  get tools() {
    return this.control.tools;
  }
  get tool() {
    return this.tools?.[this.control.activeTool];
  }

  async _prepareContext({ isFirstRender, reset }) {
    if (isFirstRender || reset) Hooks.callAll("getSceneControlButtons", (this.controls = coreControls()));
    return {
      controls: listed(this.controls).map(control => ({ ...control, active: control === this.control })),
      tools: listed(this.tools).map(tool => ({ ...tool, active: tool.toggle ? tool.active : tool === this.tool })),
    };
  }

  static #onClickControl(event, target) {
    if (!canvas.ready || target.dataset.control === this.#active) return;
    this.control.onChange?.(event, false);
    this.#active = target.dataset.control;
    this.control.onChange?.(event, true);
    void this.render();
  }

  /** The controls belong to the canvas, so without a scene they do nothing. */
  static #onClickTool(event, target) {
    if (!canvas.ready) return;
    const tool = this.tools[target.dataset.tool];
    if (tool.toggle) tool.active = !tool.active;
    else if (!tool.button) this.control.activeTool = tool.name;
    tool.onChange?.(event, tool.toggle ? tool.active : true);
    void this.render();
  }
}
