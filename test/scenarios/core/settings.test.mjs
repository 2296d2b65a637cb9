import { describe, expect, test } from "vitest";
import { openSeats } from "../../table/seating.mjs";
import { useTable } from "../../table/seats.mjs";
import { begin, enter, hero, monster, next } from "../support.mjs";

describe("the settings window", () => {
  const seats = useTable(["GM", "Alice"]);
  const valuesOf = (...keys) => seats.Alice.run(list => list.map(key => game.settings.get("hearthrules", key)), keys);
  const pressed = () => seats.GM.texts(".hr-presets [aria-pressed=true] strong");

  async function open() {
    await seats.GM.sidebar("settings");
    await seats.GM.click("[data-app=configure]");
    await seats.GM.click('#settings-config [data-key="hearthrules.rules"]');
  }

  test("House table is in force until another preset is chosen", async () => {
    await open();
    const keys = ["initiativeMode", "waves", "cooldowns"];
    expect([await pressed(), await valuesOf(...keys)]).toEqual([["House table"], ["teamUp", true, false]]);
    await seats.GM.click("[data-preset=tournament]");
    expect([await pressed(), await valuesOf(...keys)]).toEqual([["Tournament"], ["tiered", true, true]]);
    await seats.GM.click("[data-preset=none]");
    expect([await pressed(), await valuesOf(...keys)]).toEqual([["Nothing yet"], ["standard", false, false]]);
  });

  test("a switch is saved as it is changed, and a number out of range is refused by name", async () => {
    await open();
    await seats.GM.fill(".hr-settings [name=waves]", false);
    expect([await pressed(), await valuesOf("waves")]).toEqual([[], [false]]);
    const before = await seats.GM.html(".hr-settings [type=number]");
    await seats.GM.fill(".hr-settings [type=number]", "-5");
    expect(await seats.GM.notices()).toEqual([expect.stringContaining("takes a number from")]);
    expect(await seats.GM.html(".hr-settings [type=number]")).toBe(before);
  });

  test("a window that opens meanwhile does not take the place of its rule's switch", async () => {
    await open();
    await seats.stage({ randal: hero("Randal", "Alice") });
    await seats.GM.run(() => game.modules.get("hearthrules").api.dungeon.open());
    await seats.GM.click(".hr-setup [data-action=deal]");
    expect(await seats.GM.count("body > #hearthrules-dungeon")).toBe(1);
    expect(await seats.GM.count(".hr-settings [name=dungeon]")).toBe(1);
  });

  test("asked for twice at once, it opens once", async () => {
    const isSame = await seats.GM.run(async () => {
      const { open: show } = game.modules.get("hearthrules").api.settings;
      const [first, second] = await Promise.all([show(), show()]);
      return first === second;
    });
    expect(isSame).toBe(true);
  });

  test("with Nothing yet, a fight shows no control of the module's and stores none of its data", async () => {
    await open();
    await seats.GM.click("[data-preset=none]");
    await seats.GM.sidebar("combat");
    await seats.stage({ a: hero("A", "Alice"), c: monster("C", { hp: 30 }) });
    await enter(seats, { a: 20, c: 10 });
    await begin(seats);
    await seats.Alice.dice(20);
    await seats.Alice.run(async () => {
      await a.rollSavingThrow({ ability: "con" }, noDialog);
      await a.applyDamage(20);
      await a.sheet.render({ force: true });
    });
    await next(seats);
    expect(await seats.Alice.count(".hearthrules, [data-hr]")).toBe(0);
    const world = await seats.GM.run(() =>
      JSON.stringify([game.actors, game.combats, game.messages, game.scenes].map(all => all.contents)),
    );
    expect(world).not.toContain("hearthrules");
  });
});

test("a GM's first load shows one welcome card, which players do not see", async () => {
  const seats = await openSeats(["GM", "Alice"]);
  await seats.GM.reload();
  const counts = [seats.GM, seats.Alice].map(seat => seat.count('[data-card="settings.welcome"]'));
  expect(await Promise.all(counts)).toEqual([1, 0]);
  await seats.GM.click("#chat [data-hr=settings]");
  expect([await seats.GM.count(".hr-settings"), await seats.table.takeProblems()]).toEqual([1, []]);
  await seats.close();
});

test("in a world on another system it tells the GM and does nothing", async () => {
  const seats = await openSeats(["GM", "Alice"], { system: "other" });
  expect([await seats.GM.notices(), await seats.Alice.notices()]).toEqual([
    [expect.stringContaining("is for dnd5e")],
    [],
  ]);
  expect([seats.writes, await seats.table.takeProblems()]).toEqual([0, []]);
  await seats.close();
});
