import { attack, brute, inspired, isLit, offer, save, WINDOW } from "../../../test/scenarios/inspiration/cast.mjs";
import { fight } from "../../../test/scenarios/support.mjs";
import { feature, spell, weapon } from "../../../test/table/cast/index.mjs";
import { atTable, figure } from "../measure.mjs";

const hero = hp =>
  inspired({
    class: "wizard",
    items: [
      weapon(),
      spell({ name: "Spark", level: 0 }),
      feature({ uses: 1, recovery: "sr", system: { uses: { spent: 1 } } }),
    ],
    system: { spells: { spell1: { value: 0 } }, attributes: { hp: { value: hp } } },
  });

async function prepare(seats, { hp = 30, initiative = 20 } = {}) {
  await seats.reset();
  await seats.stage({ hero: { actor: hero(hp), owner: "Alice" }, ogre: { actor: brute() }, twin: { like: "ogre" } });
  await fight(seats, { hero: initiative, ogre: 15, twin: 10 });
}

/** Counts the clicks of a task that has to end with the star spent. */
async function clicksFor(seats, task) {
  seats.clicks = 0;
  await task();
  const { clicks } = seats;
  if (await isLit(seats.GM)) throw new Error("The inspiration was not spent");
  return clicks;
}

const FROM_THE_STAR = {
  advantage: { after: seats => save(seats.Alice, [5, 6]) },
  initiativeBreak: { initiative: 1 },
  recharge: {},
  surgingStrike: {},
  arcaneRecovery: {},
  swiftAction: {},
  warding: { before: seats => attack(seats.GM, [5]) },
  deathsBusy: { hp: 0 },
};

async function fromTheStar(seats, use, { before, after, ...start }) {
  await prepare(seats, start);
  await before?.(seats);
  await seats.Alice.run(() => void game.actors.getName("Hero").sheet.render({ force: true }));
  return clicksFor(seats, async () => {
    await seats.Alice.click('[data-action="toggleInspiration"]');
    await seats.Alice.click(`${WINDOW} [data-use="${use}"]`);
    if (await seats.Alice.count(WINDOW)) await seats.Alice.click(`${WINDOW} [data-action="choose"]`);
    await after?.(seats);
  });
}

export default function inspiration() {
  return atTable(["GM", "Alice"], {}, async seats => {
    await prepare(seats);
    seats.writes = 0;
    await save(seats.Alice, [5]);
    const extraWrites = seats.writes - 1;
    await seats.Alice.dice(6);
    const reroll = await clicksFor(seats, () => seats.Alice.click(offer("retry")));
    const others = [];
    for (const [use, plan] of Object.entries(FROM_THE_STAR)) others.push(await fromTheStar(seats, use, plan));
    return [
      figure("Clicks for a reroll", reroll, 1),
      figure("Clicks from the star for any other use without dice or typing", Math.max(...others), 3),
      figure("A roll that earns no inspiration: the module's writes", extraWrites, 0),
    ];
  });
}
