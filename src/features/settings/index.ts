import { attempt } from "../../core/faults.ts";
import type { Feature } from "../../core/feature.ts";
import { listenAsGM } from "../../core/listen.ts";
import { always, setting } from "../../core/settings.ts";
import { fullKey, MODULE } from "../../core/text.ts";

const welcomed = setting("settings", "welcomed", false, { hidden: true });

const load = (): Promise<typeof import("./welcome.ts")> => import("./welcome.ts");
const open = async (): Promise<unknown> => (await import("./window.ts")).showSettings();

function registerMenu(): void {
  // Foundry wants a class at start. This one only loads the real window.
  class SettingsOpener extends foundry.applications.api.ApplicationV2 {
    override async render(): Promise<this> {
      await attempt(open);
      return this;
    }
  }
  game.settings.registerMenu(MODULE, "rules", {
    name: fullKey("settings.title"),
    label: fullKey("settings.open"),
    hint: fullKey("settings.hint"),
    icon: "fa-solid fa-fire",
    type: SettingsOpener,
    restricted: true,
  });
}

export const settings: Feature = {
  id: "settings",
  load,
  api: { settings: { open } },
  start() {
    registerMenu();
    listenAsGM(always, "ready", async () => {
      if (welcomed()) return;
      await (await load()).welcome();
      await welcomed.set(true);
    });
  },
};
