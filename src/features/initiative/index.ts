import type { Feature } from "../../core/feature.ts";
import { onTracker, rowMenu } from "../../core/places/tracker.ts";
import { always } from "../../core/settings.ts";
import { actingIn, modeOf, orderOf, styleOf } from "../../core/turns/state.ts";
import { TURN_ORDER } from "../../system/footings.ts";
import { callGameNight, leaveTeamUp, load, setInstigator, setMode, teamUp } from "./actions.ts";
import { extendDocuments } from "./documents.ts";
import { startGameNight } from "./game-night.ts";
import { startModeBar } from "./mode-bar.ts";
import { freeNeighbour, paintOrder } from "./tracker.ts";
import { loadWaves, startWaves } from "./waves/start.ts";

const declare = async (combatant: Combatant, words: string): Promise<void> =>
  (await loadWaves()).declareWords(combatant, words);
const delay = async (combatant: Combatant, tier: number): Promise<void> => (await loadWaves()).delayTo(combatant, tier);
const openBoard = async (combat: Combat): Promise<void> => (await loadWaves()).openBoard(combat);

function partnerFor(combatant: Combatant, direction: 1 | -1): Combatant | undefined {
  const order = combatant.isOwner && combatant.parent && orderOf(combatant.parent);
  return order && styleOf(order).allowsPairs ? freeNeighbour(combatant, direction, order) : undefined;
}

function startRowMenu(): void {
  for (const [direction, label] of [
    [-1, "above"],
    [1, "below"],
  ] as const) {
    rowMenu(always, {
      label: `initiative.teamUp.${label}`,
      icon: "link",
      visible: combatant => Boolean(partnerFor(combatant, direction)),
      run: combatant => teamUp(combatant, partnerFor(combatant, direction) ?? combatant),
    });
  }
  for (const names of [true, false]) {
    rowMenu(always, {
      label: names ? "initiative.nameInstigator" : "initiative.clearInstigator",
      icon: "bolt",
      visible: ({ id, parent }) =>
        game.user.isGM && !!parent && modeOf(parent) === "prior" && names !== (orderOf(parent).instigator?.id === id),
      run: combatant => setInstigator(combatant.parent!, names ? combatant : undefined),
    });
  }
}

export const initiative: Feature = {
  id: "initiative",
  needs: [TURN_ORDER],
  load: () => Promise.all([load(), loadWaves()]),
  api: {
    initiative: {
      callGameNight,
      setMode,
      setInstigator,
      teamUp,
      leaveTeamUp,
      modeOf,
      acting: actingIn,
      declare,
      delay,
      openBoard,
    },
  },
  start() {
    extendDocuments();
    startGameNight();
    startModeBar();
    startRowMenu();
    onTracker(always, paintOrder);
    startWaves();
  },
};
