import { monsters, party } from "./cast.mjs";

const seat = (user, img, role) => `
  <li><a href="/game?user=${user}" target="_blank"><img src="${img}" alt=""><strong>${user}</strong><span>${role}</span></a></li>`;

/** The page on which one picks a seat. */
export function lobby() {
  const players = Object.values(party).map(({ owner, actor }) =>
    seat(owner, actor.img, `${actor.name}, ${actor.items[0].name.toLowerCase()}`),
  );
  return `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>Hearthrules practice table</title>
    <link rel="icon" href="rig/practice/art/fighter.svg">
    <link rel="stylesheet" href="core.css">
    <link rel="stylesheet" href="rig/practice/lobby.css">
  </head>
  <body class="theme-dark">
    <main>
      <h1>Hearthrules practice table</h1>
      <p>Take the GM's seat first, then any player's. Each opens in a tab of its own, and all share one world.</p>
      <ul class="plain">${seat("GM", monsters.giant.actor.img, "Runs the monsters")}${players.join("")}</ul>
      <p class="hint">This is a stand-in, not Foundry VTT. The world lasts until you stop the table.</p>
    </main>
  </body>
</html>`;
}
