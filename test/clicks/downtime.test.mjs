import { expect, test } from "vitest";
import {
  addHelper,
  bench,
  CLOAK,
  count,
  DAY,
  figures,
  lastCard,
  NEXT,
  PARTY,
  SHOP,
} from "../scenarios/downtime/support.mjs";
import { stagePractice } from "../table/practice/world.mjs";
import { useTable } from "../table/seats.mjs";
import { look } from "./look.mjs";

const seats = useTable(["GM", "Alice", "Bob"]);
const card = kind => `#chat [data-card="downtime.${kind}"]`;

async function setOut() {
  await stagePractice(seats);
  await seats.GM.run(async () => {
    for (const actor of [brenna, ilvane]) await actor.update({ "system.currency.gp": 2_400 });
    for (const actor of [odo, wren]) await actor.update({ "system.tools.smith": { value: 1, ability: "str" } });
  });
}

async function openFromSheet(seat, key) {
  await seat.run(name => globalThis[name].sheet.render({ force: true }), key);
  await seat.click('[data-hr="workshop"]');
}

test("CRAFT-1 CRAFT-5 plate with helpers and a scroll, as the GM passes the days", async () => {
  const { GM, Alice, Bob } = seats;
  await setOut();
  await openFromSheet(Alice, "brenna");
  await look(Alice, "downtime/ideas", SHOP);
  await Alice.page.keyboard.type("plate armor");
  await seats.table.settle();
  await Alice.press("Enter");
  await addHelper(Alice, "odo");
  await addHelper(Alice, "wren");
  expect(await figures(Alice)).toEqual(["750 gp", "50 days"]);
  await look(Alice, "downtime/plate", SHOP);
  await Alice.click(NEXT);

  await openFromSheet(Bob, "ilvane");
  await Bob.click(`${SHOP} .hr-result`, { text: "Fireball" });
  await look(Bob, "downtime/scroll", SHOP);
  await Bob.click(NEXT);
  await bench(Bob, "ilvane", CLOAK);
  await Bob.click(NEXT);

  await GM.click('#scene-controls [data-tool="hearthrules-projects"]');
  await GM.click(`${PARTY} [name=pass-day]`, { clickCount: 2, delay: 300 });
  expect(await GM.run(() => game.time.worldTime)).toBe(DAY);
  await look(GM, "downtime/party", PARTY);
  await GM.dice(80);
  await GM.click(`${PARTY} [name=pass-week]`);
  expect(await count(GM, "ilvane", "Spell Scroll: Fireball")).toBe(1);
  await look(GM, "downtime/report", card("report"));
  await GM.dice(4, 5, 60);
  await GM.click(`${PARTY} [name=pass-next]`);
  expect(await count(GM, "brenna", "Plate Armor")).toBe(1);
  await look(GM, "downtime/complication", card("complications"));

  await GM.click(`${PARTY} [data-action=openPlan]`);
  await look(GM, "downtime/magic", SHOP);
  await GM.run(() =>
    foundry.applications.instances.get(`hearthrules-workshop-${ilvane.id}`).setPosition({ width: 320 }),
  );
  await look(GM, "downtime/narrow", SHOP);
  expect(
    await GM.read(shop => {
      const { scrollWidth, clientWidth } = document.querySelector(`${shop} .window-content`);
      return scrollWidth - clientWidth;
    }, SHOP),
  ).toBe(0);
});

test("SPELL-1 SPELL-4 SPELL-6 a spell is invented through a mishap", async () => {
  const { GM, Bob } = seats;
  await setOut();
  await openFromSheet(Bob, "ilvane");
  await Bob.click(`${SHOP} [data-action=invent]`);
  await Bob.page.keyboard.type("Ilvane's Lantern Moths");
  await Bob.fill(`${SHOP} [name=draft-text]`, "A cloud of glowing moths settles on whatever is hiding nearby.");
  await Bob.click(NEXT, { text: "Ask the GM" });
  await look(GM, "downtime/request", card("request"));
  await GM.click("[data-hr=grant-level]");
  await look(Bob, "downtime/invention", SHOP);
  await Bob.click(NEXT);

  await GM.click('#scene-controls [data-tool="hearthrules-projects"]');
  await GM.click(`${PARTY} [name=pass-next]`);
  await look(Bob, "downtime/weekly", ".hr-card-window");
  await look(GM, "downtime/weekly-report", card("report"));
  await Bob.dice(1);
  await GM.dice(6);
  await Bob.click(".hr-card-window [data-hr=roll]");
  expect(await lastCard(Bob, "mishap")).toContain("Arcane Poison");
  await look(GM, "downtime/mishap", card("mishap"));
  await GM.click(`${PARTY} [data-action=unfold]`);
  await GM.click(`${PARTY} [data-action=sense]`);
  await look(GM, "downtime/details", PARTY);
  await look(GM, "downtime/sensing", card("sensing"));

  await GM.run(() => game.settings.set("hearthrules", "playersRollWeeklyChecks", false));
  await GM.dice(...Array(9).fill(15));
  await GM.click(`${PARTY} [name=pass-next]`);
  expect(await count(GM, "ilvane", "Ilvane's Lantern Moths")).toBe(1);
  await Bob.click(`${SHOP} [name^=share-]`);
  await look(Bob, "downtime/teaching", SHOP);
});
