import { group } from "../cast/index.mjs";
import { openSeats } from "../seating.mjs";
import { monsters, party, scene } from "./cast.mjs";

/** Open a table with the practice world on it, and seat `names`, who include the GM. Options are those of `openTable`. */
export async function openPractice(names = ["GM"], options = {}) {
  const seats = await openSeats(names, options);
  try {
    await stagePractice(seats);
    return seats;
  } catch (error) {
    await seats.close();
    throw error;
  }
}

/** Set the practice world out on an empty table at which the GM is seated. Everyone is in an encounter, not yet begun. */
export async function stagePractice(seats) {
  await seats.GM.run(data => Scene.create(data), scene);
  await seats.stage({ ...party, ...monsters });
  const members = await seats.GM.run(keys => keys.map(key => globalThis[key].id), Object.keys(party));
  const ownership = { default: 2 };
  await seats.stage({ party: { actor: group({ members, ownership, img: party.brenna.actor.img }), token: false } });
  await seats.GM.run(async () => {
    await game.settings.set("dnd5e", "primaryParty", { actor: globalThis.party.id });
    await TokenDocument.createCombatants(canvas.scene.tokens.contents);
  });
  seats.clicks = seats.writes = 0;
}
