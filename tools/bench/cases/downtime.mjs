import { artisan, NEXT, PARTY, PLATE, setSetting, SHOP } from "../../../test/scenarios/downtime/support.mjs";
import { atTable, figure, race } from "../measure.mjs";

const smith = name => ({ actor: artisan(name, "smith", { gp: 1_000 }), owner: "Alice" });

async function clicks(seats) {
  const { GM, Alice } = seats;
  await seats.stage({ brann: smith("Brann") });
  await Alice.run(() => brann.sheet.render({ force: true }));
  seats.clicks = seats.writes = 0;
  await Alice.click('[data-hr="workshop"]');
  await Alice.click(`${SHOP} .hr-result`, { text: "Plate Armor" });
  await Alice.click(NEXT);
  const start = figure("Clicks to start crafting, from the sheet", seats.clicks, 3, "", `${seats.writes} writes`);
  seats.clicks = seats.writes = 0;
  await GM.click('#scene-controls [data-tool="hearthrules-projects"]');
  await GM.click(`${PARTY} [name=pass-week]`);
  return [start, figure("Clicks to pass a week for the party", seats.clicks, 2, "", `${seats.writes} writes`)];
}

/** One actor in fifty has a project, so the work grows with the world. */
async function fill({ GM, table }, actors, messages) {
  await setSetting(GM, "craftingComplications", false);
  await GM.run(
    data => Promise.all([Actor.create(data), ChatMessage.create({ content: "Talk." })]),
    smith("Smith").actor,
  );
  // The rest are copied on the server and met on loading, as a long campaign's would be.
  for (const [type, count] of Object.entries({ Actor: actors, ChatMessage: messages })) {
    const list = table.server.database.list(type);
    while (list.length < count) list.push({ ...structuredClone(list[0]), _id: String(list.length).padStart(16, "0") });
  }
  await GM.reload();
  await GM.run(async item => {
    const { start } = game.modules.get("hearthrules").api.downtime;
    for (const actor of game.actors.contents.filter((_, i) => i % 50 === 0)) await start(actor, item);
  }, PLATE);
}

async function growth(small, large) {
  await fill(small, 50, 500);
  await fill(large, 500, 5_000);
  const passDay = seats => () => seats.GM.run(() => game.modules.get("hearthrules").api.downtime.passDays(1));
  const [little, much] = await race([passDay(small), passDay(large)], { rounds: 11, warmUp: 2 });
  const what = "Passing a day with 500 actors and 5,000 messages, against a tenth of that";
  return figure(what, much / little, 12, "×", `${much.toFixed(0)} ms and ${little.toFixed(0)} ms`);
}

export default async function downtime() {
  return [
    ...(await atTable(["GM", "Alice"], {}, clicks)),
    await atTable(["GM"], {}, small => atTable(["GM"], {}, large => growth(small, large))),
  ];
}
