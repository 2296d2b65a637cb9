import { element, html, icon } from "../html.mjs";

export class CombatTracker5e extends foundry.applications.sidebar.tabs.CombatTracker {
  /** As in dnd5e, initiative becomes text, without its fraction. */
  async _prepareTrackerContext(context, options) {
    await super._prepareTrackerContext(context, options);
    for (const turn of context.turns ?? []) {
      if (Number.isFinite(turn.initiative)) turn.initiative = turn.initiative.toFixed(0);
    }
    return context;
  }

  async _onCombatantControl(event, target) {
    const actor = this.viewed.combatants.get(target.closest(".combatant").dataset.combatantId)?.actor;
    if (actor && target.dataset.action === "rollInitiative") return actor.rollInitiativeDialog();
    return super._onCombatantControl(event, target);
  }

  _getEntryContextOptions() {
    return super._getEntryContextOptions().map(({ condition = () => true, ...entry }) => ({
      ...entry,
      condition: row => !row.matches(".combatant-group") && condition(row),
    }));
  }

  /** Move the rows of like creatures with the same initiative under one heading. */
  renderGroups(root) {
    const combat = this.viewed;
    for (const [key, { combatants, expanded }] of combat?.createGroups() ?? []) {
      const rows = [...root.querySelectorAll(combatants.map(({ id }) => `[data-combatant-id="${id}"]`).join())];
      if (!rows.length) continue;
      const isActive = rows.some(row => row.classList.contains("active"));
      const name = combatants[0].token?.baseActor?.prototypeToken.name ?? combatants[0].name;
      const group = element(
        html`<li
          class="combatant combatant-group collapsible dnd5e2-collapsible ${!expanded && "collapsed"} ${isActive && "active"}"
          data-group-key="${key}"
        >
          <div class="group-header flexrow">
            <img class="token-image" src="${combatants[0].img}" alt="" />
            <div class="token-name flexcol">
              <strong class="name">${name} Group</strong>
              <div class="group-numbers">${rows.length} combatants</div>
            </div>
            <div class="token-initiative">${icon("chevron-down")}</div>
          </div>
          <div class="collapsible-content">
            <div class="wrapper"><ol class="group-children"></ol></div>
          </div>
        </li>`,
      );
      rows[0].before(group);
      group.querySelector(".group-children").append(...rows);
      group.querySelector(".group-header").addEventListener("click", () => {
        combat.expandedGroups[group.classList.toggle("collapsed") ? "delete" : "add"](key);
      });
    }
  }
}
