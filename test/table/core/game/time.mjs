import { Hooks } from "../hooks.mjs";
import { deepClone } from "../utils/objects.mjs";

/** game.time. World time, in seconds, is the setting core.time. */
export class GameTime {
  constructor() {
    this.worldTime = game.settings.get("core", "time");
  }

  initializeCalendar() {
    this.calendar = new CONFIG.time.worldCalendarClass(deepClone(CONFIG.time.worldCalendarConfig));
  }

  get components() {
    return this.calendar.timeToComponents(this.worldTime);
  }
  get serverTime() {
    return Date.now();
  }

  advance(delta, options) {
    return this.set(this.worldTime + this.#seconds(delta), options);
  }
  set(time, options) {
    return game.settings.set("core", "time", this.#seconds(time), options);
  }

  onUpdateWorldTime(worldTime, options, userId) {
    const delta = worldTime - this.worldTime;
    this.worldTime = worldTime;
    Hooks.callAll("updateWorldTime", worldTime, delta, options, userId);
  }

  #seconds(time) {
    return typeof time === "number" ? time : this.calendar.componentsToTime(time);
  }
}
