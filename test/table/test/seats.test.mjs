import { expect, test } from "vitest";
import { useTable } from "../seats.mjs";

const seats = useTable(["GM", "Alice"], { modules: [] });
const parts = {
  randal: { actor: { name: "Randal", type: "character" }, owner: "Alice" },
  ogre: { actor: { name: "Ogre", type: "npc" }, token: { hidden: true } },
  ogre2: { like: "ogre" },
};

test("a staged cast is named on every client, also after a reload", async () => {
  await seats.stage(parts);
  await seats.Alice.reload();
  await seats.Alice.target("ogre2");
  expect(await seats.Alice.run(() => [game.user.character === randal, ogre.isToken, ogre === ogre2])).toEqual([
    true,
    true,
    false,
  ]);
  expect(await seats.GM.run(() => game.users.getName("Alice").targets.first().actor === ogre2)).toBe(true);
  await seats.GM.run(() => game.time.advance(60));
  await seats.GM.theme("dark");
  await seats.Alice.leave();
});

test("the next test finds an empty world and everyone seated", async () => {
  const state = () => [game.actors.size, game.time.worldTime, typeof randal, game.user.character, canvas.scene];
  expect(await seats.Alice.run(state)).toEqual([0, 0, "undefined", null, null]);
  expect(await seats.GM.count("body.theme-light")).toBe(1);
});

test("a seat fills in and clicks a dialog, and refuses what is missing, hidden or disabled", async () => {
  await seats.Alice.run(() => {
    const content = `<input name="word"><button class="off" disabled>a</button><p hidden><a class="gone">b</a></p>`;
    void foundry.applications.api.DialogV2.input({ content }).then(({ word }) => ChatMessage.create({ content: word }));
  });
  await expect(seats.Alice.click(".absent")).rejects.toThrow("has no");
  await expect(seats.Alice.click(".off")).rejects.toThrow("disabled");
  await expect(seats.Alice.click(".gone")).rejects.toThrow("hidden");
  await seats.Alice.fill("[name=word]", "hail");
  await seats.Alice.click("dialog button", { text: "Confirm" });
  expect([await seats.GM.text(".message-content"), seats.clicks, seats.writes]).toEqual(["hail", 1, 1]);
});

test("a user is active until their last tab leaves", async () => {
  const isActive = () => seats.GM.run(() => game.users.getName("Alice").active);
  const secondTab = await seats.join("Alice");
  await seats.Alice.leave();
  expect(await isActive()).toBe(true);
  await secondTab.leave();
  expect(await isActive()).toBe(false);
});

test("errors, translation keys on show and unrolled dice are problems", async () => {
  await seats.GM.dice(20);
  await seats.GM.run(() => {
    console.error("Ouch");
    ui.notifications.info("DND5E.NoSuchKey");
  });
  expect(await seats.table.takeProblems()).toEqual([
    "[GM] Ouch",
    "[GM] Not translated: DND5E.NoSuchKey",
    "[GM] Dice were queued and never rolled: 20",
  ]);
  expect(await seats.GM.notices()).toEqual(["DND5E.NoSuchKey"]);
});
