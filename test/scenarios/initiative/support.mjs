/** Start noting dnd5e's own turn events on a GM's client. Returns a function that gives those since it was last called. */
export async function watchTurns(seat) {
  await seat.run(() => {
    Hooks.off("dnd5e.preCombatRecovery", globalThis.turnWatcher ?? (() => {}));
    globalThis.turnLog = [];
    globalThis.turnWatcher = (combatant, periods) => {
      if (periods.includes("turnStart") && !periods.includes("turnEnd")) turnLog.push(`+${combatant.name}`);
      else if (periods.includes("turnEnd") && !periods.includes("turnStart")) turnLog.push(`-${combatant.name}`);
    };
    Hooks.on("dnd5e.preCombatRecovery", turnWatcher);
  });
  return () => seat.run(() => turnLog.splice(0).sort());
}
