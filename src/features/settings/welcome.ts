import * as v from "valibot";
import { card, gmIds } from "../../core/cards/card.ts";
import { MODULE, t } from "../../core/text.ts";

const welcomeCard = card("settings.welcome", v.object({}), {
  view: () => ({
    title: t("settings.welcome.title"),
    icon: "fire",
    lines: [t("settings.welcome.text")],
    buttons: [
      {
        id: "settings",
        label: t("settings.open"),
        icon: "sliders",
        run: async () => (await import("./window.ts")).showSettings(),
      },
      {
        id: "rules",
        label: t("settings.welcome.read"),
        icon: "book-open",
        run: () => game.packs.get(`${MODULE}.rules`)?.render(true),
      },
    ],
  }),
});

export const welcome = (): Promise<unknown> => welcomeCard.post({}, { whisper: gmIds() });
