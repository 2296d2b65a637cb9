// Dealing and playing a run by its buttons. Only the order of the cards is rigged.
import { armor, character } from "../../table/cast/index.mjs";

export const MAP = "#hearthrules-dungeon";
export const NOW = `${MAP} [data-part=now]`;

export const PARTY = {
  randal: {
    owner: "Alice",
    actor: character({
      name: "Randal",
      hp: 200,
      abilities: { str: 18 },
      items: [armor({ name: "Plate" })],
      system: { details: { alignment: "Lawful Good" } },
    }),
  },
  mira: {
    owner: "Alice",
    actor: character({ name: "Mira", hp: 200, abilities: { cha: 16 }, system: { details: { alignment: "CN" } } }),
  },
};

export const saveOf = seats =>
  seats.GM.read(() => JSON.parse(game.settings.get("hearthrules", "dungeonRun") || "null"));
export const runOf = async seats => (await saveOf(seats)).run;
export const idIn = (save, code) => Object.keys(save.pack).find(id => save.pack[id].code === code);
export const codesOf = (save, ids) => ids.map(id => save.pack[id].code);

export const leaveRestsToTheSystem = seats =>
  seats.GM.run(async () => {
    for (const key of ["camp", "restLimits"]) await game.settings.set("hearthrules", key, false);
  });

export async function openSetup(seats) {
  await seats.GM.sidebar("cards");
  await seats.GM.click("[data-hr=dungeon]");
}

/** `fields` are the form's, by name. */
export async function deal(seats, fields = {}) {
  await openSetup(seats);
  for (const [name, value] of Object.entries({ seed: "ember", ...fields })) {
    await seats.GM.fill(`.hr-setup [name=${name}]`, value);
  }
  await seats.GM.click(".hr-setup [data-action=deal]");
}

export async function rig(seats, edit) {
  const save = await saveOf(seats);
  edit(save.run, code => idIn(save, code), save);
  await seats.GM.run(json => game.settings.set("hearthrules", "dungeonRun", json), JSON.stringify(save));
}

/** Takes a card from the deck, or from a face-down room, which gets the deck's last instead. */
function pull(run, id) {
  run.deck = run.deck.filter(other => other !== id);
  for (const room of Object.values(run.rooms)) if (room.cards[0] === id) room.cards = [run.deck.pop()];
  return id;
}

export const putOnTop = (seats, ...codes) =>
  rig(seats, (run, id) => {
    const cards = codes.map(code => pull(run, id(code)));
    run.deck.unshift(...cards);
  });

export const putInHand = (seats, code, rest) =>
  rig(seats, (run, id) => run.hand.push({ id: pull(run, id(code)), rest }));

/** Lays that card behind an open door, and goes in. */
export async function enter(seats, code) {
  const cell = await seats.GM.read(() => document.querySelector(".hr-room[data-state=open]").dataset.cell);
  await rig(seats, (run, id) => {
    pull(run, id(code));
    run.deck.push(...run.rooms[cell].cards.splice(0, 1, id(code)));
  });
  await seats.GM.click(`${MAP} [data-cell="${cell}"]`);
}

export const press = (seats, id) => seats.GM.click(`${NOW} [data-hr=${id}]`);
export const tool = (seats, id) => seats.GM.click(`${MAP} [data-map=tools] [data-hr=${id}]`);

/** Alice rolls these d20s, one for each row of the chat card that is named. */
export async function roll(seats, faces) {
  for (const [name, face] of Object.entries(faces)) {
    const row = await seats.Alice.read(
      who =>
        [...document.querySelectorAll("#chat [data-row]")].findLast(li => li.textContent.startsWith(who)).dataset.row,
      name,
    );
    await seats.Alice.dice(...[face].flat());
    await seats.Alice.click(`#chat [data-row="${row}"] [data-hr=roll]`);
  }
}

/** Takes the first button that is offered, until the room is done. Returns the buttons pressed. */
export async function playOut(seats) {
  const pressed = [];
  while ((await runOf(seats)).agenda.length) {
    const id = await seats.GM.read(
      now => document.querySelector(`${now} button:not([data-hr=gills], [data-hr=again])`).dataset.hr,
      NOW,
    );
    if (id === "retry" || pressed.push(id) > 60) throw new Error(`Stuck: ${await seats.GM.text(NOW)}`);
    await press(seats, id);
  }
  return pressed;
}

export const news = async seat => (await seat.texts('#chat [data-card="dungeon.news"]')).join(" ");

export { placesOf } from "../../rules/dungeon/delver.mjs";

export const shortcuts = seats => ({
  hitPoints: () => seats.GM.read(() => [randal, mira].map(actor => actor.system.attributes.hp.value)),
  /** The sum of the damage that the chat says was rolled. */
  rolled: async () =>
    [...(await news(seats.Alice)).matchAll(/ = (\d+)/g)].reduce((sum, [, value]) => sum + Number(value), 0),
  /** The names in the run's stack of this type, as a player has them. */
  stack: type =>
    seats.Alice.read(kind => game.cards.find(cards => cards.type === kind).cards.map(card => card.name), type),
  async start(code, fields) {
    await deal(seats, fields);
    await enter(seats, code);
    await press(seats, "start");
  },
});
