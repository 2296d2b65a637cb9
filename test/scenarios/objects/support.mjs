import { row } from "../support.mjs";

/** The costs that a combatant's row shows as spent. */
export async function spentOn(seat, name) {
  const budget = `${await row(seat, name)} .hr-budget`;
  return seat.run(selector => document.querySelector(selector).dataset.spent.split(" ").filter(Boolean), budget);
}

/** Point at a row's budget, and click one of its marks. */
export async function toggle(seat, name, cost) {
  const budget = `${await row(seat, name)} .hr-budget`;
  await seat.hover(budget);
  await seat.click(`${budget} [data-cost=${cost}]`);
}

export const drink = (seat, key, name) =>
  seat.run(([who, item]) => void activityOf(globalThis[who], item).use(), [key, name]);

/** Confirm whichever of dnd5e's own dialogs follow a use. */
export async function finishUse(seat) {
  for (const button of [".activity-usage [data-action=use]", ".roll-configuration [data-action=normal]"])
    if (await seat.count(button)) await seat.click(button);
}

export const lastRoll = seat => seat.run(() => game.messages.contents.at(-1).rolls[0]?.total);
