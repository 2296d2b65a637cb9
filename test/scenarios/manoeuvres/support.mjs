export const MENU = "#hearthrules-manoeuvres";
export const CONTEST = '#chat [data-card="manoeuvres.contest"]';

/** Open the menu from the sheet. */
export async function openMenu(seat, key) {
  await seat.run(async name => void (await globalThis[name].sheet.render({ force: true })), key);
  await seat.click('.window-header [data-hr="manoeuvres"]');
}

/** Try a manoeuvre through the API, with actors by key. */
export const attempt = (seat, id, mover, target, options = {}) =>
  seat.run(
    ([kind, from, to, rest]) =>
      game.modules
        .get("hearthrules")
        .api.manoeuvres.attempt(kind, { mover: globalThis[from], target: to ? globalThis[to] : undefined, ...rest }),
    [id, mover, target, options],
  );

export const effectsOn = (seat, key) => seat.run(name => globalThis[name].effects.map(effect => effect.name), key);
export const outcome = seat => seat.text(`${CONTEST} .hr-outcome`);
export const totals = seat => seat.texts(`${CONTEST} .hr-badge`);

export const placeOf = (seat, key) => seat.run(name => ["x", "y", "elevation"].map(axis => tokenOf(name)[axis]), key);
