// Carousel Combat Tracker sorts as the encounter does, but knows of one acting combatant and redraws only for a new turn.
import { listen } from "../../core/listen.ts";
import { always } from "../../core/settings.ts";
import { actingIn, initiativeMode, ledgerOf, storedOrder } from "../../core/turns/state.ts";
import { idOf, valueAt } from "../../system/documents.ts";

interface Portrait {
  combatant: Combatant;
  /** Nothing for a combatant whom this user may not see. */
  getData(): Promise<{ css: string } | null>;
}

interface Dock {
  rendered: boolean;
  setupCombatants(): void;
}

function redrawDock(): void {
  const dock = valueAt<Dock>(ui, "combatDock");
  if (dock?.rendered) dock.setupCombatants();
}

/** An active portrait is drawn larger, and gives its player the button that ends their turn. */
export function shareTurns(): void {
  const config = valueAt<{ CombatantPortrait: new () => Portrait }>(CONFIG, "combatTrackerDock");
  if (!config) return;
  config.CombatantPortrait = class extends config.CombatantPortrait {
    override async getData(): Promise<{ css: string } | null> {
      const data = await super.getData();
      const { combatant } = this;
      const acting = combatant.parent ? actingIn(combatant.parent) : [];
      if (!data || !combatant.parent || acting.length < 2) return data;
      const isActive = acting.includes(combatant) && !ledgerOf(combatant.parent).done.includes(idOf(combatant));
      return { ...data, css: `${data.css.replace("active", "")} ${isActive ? "active" : ""}`.trim() };
    }
  };
  listen(always, "updateCombat", (_combat, changed) => storedOrder.isIn(changed) && redrawDock());
  listen(always, "hearthrules.settingChanged", key => key === initiativeMode.key && redrawDock());
  redrawDock();
}
