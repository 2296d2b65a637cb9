import { affectedActors, effectMark } from "../../core/effects.ts";
import type { Feature } from "../../core/feature.ts";
import { listen } from "../../core/listen.ts";
import { sceneButton, sheetButton } from "../../core/places/controls.ts";
import { isCreature } from "../../system/actors.ts";
import { PURSE } from "../../system/footings.ts";
import { inventing, workshopIsOpen } from "./switches.ts";

const load = (): Promise<typeof import("./api.ts")> => import("./api.ts");

const isMishap = (effect: ActiveEffect): boolean => effectMark.read(effect)?.kind.startsWith("downtime.") ?? false;

/** What a mishap does to rolls and castings is loaded only once somebody suffers one. */
const watch = (effects: ActiveEffect[]): unknown => effects.some(isMishap) && import("./afflictions.ts");
const watchWorld = (): unknown => watch(affectedActors().flatMap(actor => actor.effects.contents));

const api = {
  open: async (actor: Actor, uuid?: string) => (await load()).open(actor, uuid),
  openParty: async () => (await load()).openParty(),
  quote: async (actor: Actor, uuid: string, choices?: object) => (await load()).quote(actor, uuid, choices),
  start: async (actor: Actor, uuid: string, choices?: object) => (await load()).start(actor, uuid, choices),
  projects: async (actor: Actor) => (await load()).projects(actor),
  passDays: async (days: number | string) => (await load()).passDays(days),
};

export const downtime: Feature = {
  id: "downtime",
  needs: [PURSE],
  load,
  api: { downtime: api },
  start() {
    sheetButton(workshopIsOpen, {
      id: "workshop",
      label: "downtime.workshop",
      icon: "hammer",
      visible: actor => isCreature(actor) && !actor.isToken,
      run: actor => api.open(actor),
    });
    sceneButton(workshopIsOpen, { id: "projects", label: "downtime.party", icon: "hammer", run: api.openParty });
    listen(inventing, "ready", watchWorld);
    listen(inventing, "hearthrules.settingChanged", key => key === inventing.key && watchWorld());
    listen(inventing, "createActiveEffect", effect => watch([effect]));
    listen(inventing, "createActor", actor => watch(actor.effects.contents));
  },
};
