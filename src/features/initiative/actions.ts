// What the tracker's controls and the API do.
import type { Mode } from "../../rules/turns/order.ts";
import { idOf } from "../../system/documents.ts";

export const load = (): Promise<typeof import("./commands.ts")> => import("./commands.ts");

const placeOf = (combatant: Combatant): { combat: string; combatant: string } => ({
  combat: combatant.parent?.id ?? "",
  combatant: idOf(combatant),
});

export const callGameNight = async (): Promise<void> => (await load()).callGameNight(null);

export const setMode = async (combat: Combat, mode?: Mode): Promise<void> =>
  (await load()).setMode({ combat: idOf(combat), mode });

export const setInstigator = async (combat: Combat, combatant?: Combatant): Promise<void> =>
  (await load()).setInstigator({ combat: idOf(combat), combatant: combatant && idOf(combatant) });

export const teamUp = async (from: Combatant, to: Combatant): Promise<unknown> =>
  (await load()).askTeamUp({ combat: placeOf(from).combat, from: idOf(from), to: idOf(to) });

export const leaveTeamUp = async (combatant: Combatant): Promise<void> =>
  (await load()).leaveTeamUp(placeOf(combatant));
