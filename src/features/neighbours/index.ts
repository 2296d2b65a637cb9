// Nothing more is loaded unless one of the other modules is active.
import { asGM } from "../../core/authority.ts";
import type { Feature } from "../../core/feature.ts";
import { listen } from "../../core/listen.ts";
import { always, setting } from "../../core/settings.ts";
import { CAROUSEL, isActive, RIVALS } from "../../system/neighbours.ts";

/** The clashes that the GM has been told of. */
const told = setting("neighbours", "clashesTold", "", { hidden: true });

const load = (): Promise<typeof import("./clashes.ts")> => import("./clashes.ts");

export const neighbours: Feature = {
  id: "neighbours",
  load,
  start() {
    listen(always, "ready", async () => {
      if (isActive(CAROUSEL)) (await import("./carousel.ts")).shareTurns();
    });
    for (const hook of ["ready", "createSetting", "updateSetting"] as const)
      listen(always, hook, () => RIVALS.some(isActive) && asGM(async () => (await load()).tellOfClashes(told)));
  },
};
