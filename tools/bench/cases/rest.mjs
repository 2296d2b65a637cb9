import { at, hero, kit, pick, roll, stageParty, tire } from "../../../test/scenarios/rest/camp.mjs";
import { atTable, figure, median, timed } from "../measure.mjs";

const ROUNDS = 5;

async function makeCamp({ GM }, kind) {
  await GM.click('#scene-controls [data-tool="hearthrules-camp"]');
  await GM.click(`#hearthrules-camp-setup [data-hr="${kind}-14"]`);
}

async function gather(seats, size) {
  await seats.reset();
  await seats.stage({});
  const items = [kit.ink, kit.parchment, kit.smith];
  const parts = Array.from({ length: size }, (_, i) => [`hero${i}`, hero(`Hero ${i}`, i ? "Bob" : "Alice", { items })]);
  await stageParty(seats, Object.fromEntries(parts));
  return parts.map(([key]) => key);
}

async function clicksOf(seats, task) {
  seats.clicks = 0;
  await task();
  return seats.clicks;
}

async function clicks(seats) {
  await gather(seats, 4);
  await tire(seats, "hero0", { hp: 1 });
  const opening = await clicksOf(seats, () => makeCamp(seats, "short"));
  const player = await clicksOf(seats, () => pick(seats.Alice, "plan").then(() => roll(seats.Alice, 18)));
  const die = await clicksOf(seats, () => seats.Alice.click(at("die-d10")));
  const closing = await clicksOf(seats, () => seats.GM.click(at("finish")));
  return [
    figure("Clicks for a rest: the GM", opening + closing, 3),
    figure("Clicks for a rest: each player", player, 2),
    figure("Clicks for a rest: each Hit Die", die, 1),
  ];
}

/** From opening camp to its summary. Everyone spends a Hit Die, and gains from an action. */
async function wholeRest(seats, size) {
  const keys = await gather(seats, size);
  const times = [];
  for (let round = 0; round < ROUNDS; round++) {
    for (const key of keys) await tire(seats, key, { hp: 1 });
    // Every round starts from an empty log, as the table draws a long one slowly.
    await seats.GM.run(async () => void (await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id))));
    seats.writes = 0;
    const play = async () => {
      await makeCamp(seats, "short");
      if (!round) await pick(seats.Alice, "plan");
      await roll(seats.Alice, 18);
      for (const key of keys) await seats.GM.run(async name => void (await globalThis[name].rollHitDie()), key);
      await seats.GM.click(at("finish"));
    };
    times.push(await timed(play));
  }
  return { time: median(times), writes: seats.writes };
}

export default function rest() {
  return atTable(["GM", "Alice"], {}, async seats => {
    const counted = await clicks(seats);
    const [few, many] = [await wholeRest(seats, 4), await wholeRest(seats, 40)];
    const note = `${Math.round(few.time)} ms and ${Math.round(many.time)} ms`;
    return [
      ...counted,
      figure("A whole rest, 40 characters against 4: time", many.time / few.time, 10, "×", note),
      figure(
        "A whole rest, 40 characters against 4: writes",
        many.writes / few.writes,
        10,
        "×",
        `${few.writes} and ${many.writes}`,
      ),
    ];
  });
}
