// The GM's say over one encounter: its mode (INIT-1) and its instigator (INIT-3).
import * as v from "valibot";
import { command, mustBeGM } from "../../core/command.ts";
import { refuse } from "../../core/faults.ts";
import { combatNamed, rearrange } from "../../core/turns/flow.ts";
import { entrantsOf, ledgerOf, orderOf } from "../../core/turns/state.ts";
import { MODES, withInstigator } from "../../rules/turns/order.ts";
import { enterCharacters } from "./documents.ts";

/** Without a mode, the encounter follows the world's. */
export const setMode = command(
  "initiative.setMode",
  v.object({ combat: v.string(), mode: v.optional(v.picklist(MODES)) }),
  async ({ combat: id, mode }, user) => {
    mustBeGM(user);
    const combat = combatNamed(id);
    await rearrange(combat, { ...orderOf(combat), mode }, {});
    await enterCharacters(combat, combat.combatants.contents);
  },
);

/** Without a combatant, there is no instigator. */
export const setInstigator = command(
  "initiative.setInstigator",
  v.object({ combat: v.string(), combatant: v.optional(v.string()) }),
  async ({ combat: combatId, combatant: id }, user) => {
    mustBeGM(user);
    const combat = combatNamed(combatId);
    if (id && !combat.combatants.has(id)) refuse("initiative.combatantGone");
    const order = { ...orderOf(combat), instigator: undefined };
    // Named during the fight's very first turn, the instigator still goes first.
    const { acting, turns } = ledgerOf(combat);
    const isOpening = Object.values(turns).every(([, ended]) => !ended);
    await rearrange(combat, id ? withInstigator(entrantsOf(combat), order, id) : order, {
      postpone: isOpening ? acting : [],
    });
  },
);
