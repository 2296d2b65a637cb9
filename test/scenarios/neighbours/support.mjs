import { fileURLToPath } from "node:url";
import { DIST } from "../../table/seating.mjs";

export const standIn = id => fileURLToPath(new URL(`stand-ins/${id}`, import.meta.url));

/** The options of a table with these stand-ins, which load before the module. */
export const beside = (...ids) => ({ modules: [...ids.map(standIn), DIST] });

/** The faces that a user can read on the dice that are still rolling. */
export const inTheAir = seat => seat.run(() => game.dice3d.faces());

export async function land(...seats) {
  for (const seat of seats) await seat.run(() => game.dice3d.land());
}
