// Spending a Hit Die, on the client of whoever rolls it.
import { actorAt, uuidOf } from "../../system/documents.ts";
import { rollHitDie } from "../../system/rests.ts";
import { peekCamp } from "./camp.ts";
import { askForCare } from "./commands.ts";
import { isAt, successAt, type Camp } from "./state.ts";

const spending = new Set<Actor>();
const claims = new WeakMap<Actor, Promise<void>>();

export function shortRestOf(actor: Actor): Camp | undefined {
  const camp = peekCamp();
  return camp?.context.kind === "short" && !camp.context.closing && isAt(camp, actor) ? camp : undefined;
}

/** With no GM online it waits for the finish, which pays all that is owed. */
export async function claimCare(actor: Actor): Promise<void> {
  const camp = shortRestOf(actor);
  if (!camp || !successAt(camp, "treat") || !game.users.activeGM) return;
  const claim = askForCare({ camp: camp.id, actor: uuidOf(actor) });
  claims.set(
    actor,
    claim.catch(() => undefined),
  );
  await claim;
}

/** One at a time, each with its treatment: two at once would both start from the same hit points. */
export async function spendDie(uuid: string, size: string): Promise<void> {
  const actor = actorAt(uuid);
  if (!actor || spending.has(actor)) return;
  spending.add(actor);
  try {
    await rollHitDie(actor, size);
    await claims.get(actor);
  } finally {
    spending.delete(actor);
  }
}
