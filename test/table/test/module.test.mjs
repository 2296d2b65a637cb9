import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { ClassicLevel } from "classic-level";
import { beforeEach, describe, it, onTestFinished } from "vitest";
import { useTable } from "../seats.mjs";
import { Pack } from "../server/pack.mjs";

describe("a module at the table", () => {
  const seats = useTable(["GM", "Alice", "Bob"], {
    system: "bare",
    languages: { Bob: "de" },
    modules: [fileURLToPath(new URL("sample-module", import.meta.url))],
  });
  beforeEach(() =>
    seats.stage({
      randal: { actor: { type: "character" }, owner: "Alice" },
      goblin: { actor: { type: "npc", system: { hp: { value: 7, max: 7 } } }, token: { bar1: { attribute: "hp" } } },
    }),
  );
  const onAll = fn => Promise.all([seats.GM, seats.Alice, seats.Bob].map(client => client.run(fn)));

  it("hears the start-up hooks in order", async () => {
    assert.deepEqual(await seats.Alice.run(() => game.modules.get("sample").api.startUp), [
      "init",
      "i18nInit",
      "setup",
      "ready",
    ]);
  });

  it("renders its own window from its template, strings and styles", async () => {
    const { text, color } = await seats.Alice.run(async () => {
      const app = await new (game.modules.get("sample").api.LuckWindow)({ actor: randal }).render({ force: true });
      app.element.querySelector('[data-action="gain"]').click();
      await rig.idle();
      const line = app.element.querySelector("p");
      return { text: `${app.window.title.textContent}: ${line.textContent}`, color: getComputedStyle(line).color };
    });
    assert.equal(text, "Luck: Randal has 1 luck");
    if (seats.Alice.page) assert.equal(color, "rgb(0, 128, 0)");
  });

  it("adds an item type, and serves one from its pack", async () => {
    const recipe = await seats.Alice.run(async () => {
      const stew = await fromUuid("Compendium.sample.recipes.Item.sampleRecipeStew");
      const { system } = await Item.create(stew, { parent: randal });
      return [system.constructor.name, system.hours];
    });
    assert.deepEqual(recipe, ["RecipeData", 2]);
  });

  it("relays a player's socket message to everyone else", async () => {
    await seats.Alice.run(() => game.socket.emit("module.sample", { uuid: goblin.uuid, amount: 2 }));
    assert.deepEqual(await onAll(() => game.modules.get("sample").api.heard), [["Alice"], [], ["Alice"]]);
    assert.equal(await seats.Alice.run(() => goblin.system.hp.value), 5);
  });

  it("lets a player query the GM and await the answer", async () => {
    const ask = uuid => game.users.activeGM.query("sample.damage", { uuid: uuid ?? goblin.uuid, amount: 1 });
    assert.equal(await seats.Alice.run(ask), 6);
    await assert.rejects(seats.Alice.run(ask, "Actor.none"), /modifyTokenAttribute/);
  });

  it("has its setting and its menu in the settings window, for the GM alone", async () => {
    for (const seat of [seats.GM, seats.Alice]) {
      await seat.sidebar("settings");
      await seat.click("[data-app=configure]");
    }
    assert.equal(await seats.Alice.count("#settings-config .form-group"), 0);
    await seats.GM.fill('[name="sample.armour"]', 3);
    await seats.GM.click("#settings-config [type=submit]");
    assert.deepEqual(await onAll(() => game.modules.get("sample").api.armour), [[3], [3], [3]]);
    await seats.GM.click("[data-app=configure]");
    await seats.GM.click('[data-key="sample.luck"]');
    assert.equal(await seats.GM.text(".sample-luck .window-title"), "Luck");
  });

  it("is waited for while a key or a scene control loads a chunk and a template", async () => {
    await seats.Bob.press("KeyL");
    await seats.Bob.press("Shift+KeyL");
    await seats.GM.click("[data-tool=luck]");
    assert.deepEqual(await seats.Alice.texts(".message-content p"), ["Bob has 7 luck", "GM has 7 luck"]);
    assert.equal(await seats.Alice.count("[data-tool=luck]"), 0);
    await assert.rejects(
      seats.GM.run(() => game.keybindings.register("sample", "late", {})),
      /after init/,
    );
  });

  it("speaks each user's language, and English where that has no words", async () => {
    const words = () => [game.i18n.localize("SAMPLE.Title"), game.i18n.localize("CHAT.To")];
    assert.deepEqual((await onAll(words)).slice(1), [
      ["Luck", "To"],
      ["Glück", "To"],
    ]);
  });

  it("adds to the menus of a card, a tracker row and the encounter, in the pop-out too", async () => {
    const { GM } = seats;
    await GM.run(() => ChatMessage.create({ content: "Hail" }));
    await GM.menu("#chat .message", "Luck");
    await GM.click("[data-tab=combat]", { button: "right" });
    await GM.run(() => tokenOf("goblin").toggleCombatant());
    await GM.menu("#combat-popout .combatant", "Luck");
    await GM.click("#combat .encounter-context-menu");
    await GM.click(".context-item", { text: "Luck" });
    const hooks = ["getChatMessageContextOptions", "getCombatTrackerContextOptions", "getCombatContextOptions"];
    assert.deepEqual(await GM.notices(), hooks);
  });

  it("finds a token HUD that opens for owners and edits the bar", async () => {
    await seats.Alice.hud("goblin");
    assert.equal(await seats.Alice.count("#token-hud"), 0);
    await seats.GM.hud("goblin");
    for (const [typed, hp] of [
      ["-5", 2],
      ["+1", 3],
      ["6", 6],
    ]) {
      await seats.GM.fill("#token-hud [name=bar1]", typed);
      assert.equal(await seats.Alice.run(() => goblin.system.hp.value), hp);
    }
    await seats.GM.hover("#token-hud [data-action=target]");
    assert.equal(await seats.GM.text("#tooltip"), "Target");
  });

  it("has its item imported, and dragged onto a sheet", async () => {
    const { GM } = seats;
    await GM.sidebar("compendium");
    await GM.click('[data-pack="sample.recipes"] .entry-name');
    await GM.menu(".compendium-directory .directory-item", "Import");
    await GM.sidebar("items");
    await GM.run(() => {
      class Sheet extends foundry.applications.sheets.ActorSheetV2 {
        _renderHTML = () => "<p>Pockets</p>";
      }
      void new Sheet({ document: randal }).render({ force: true });
    });
    await GM.drag("#items .directory-item", ".sheet p");
    assert.deepEqual(await seats.Alice.run(() => randal.items.map(item => item.type)), ["sample.recipe"]);
  });

  it("has its adventure imported twice without doubles, and its journal, macro and table used", async () => {
    const { GM } = seats;
    await GM.sidebar("compendium");
    await GM.click('[data-pack="sample.quests"] .entry-name');
    for (const name of ["Spoilt", "Notes"]) {
      await GM.click(".compendium-directory .entry-name");
      await GM.click(".adventure-importer [type=submit]");
      assert.deepEqual(await GM.run(() => game.journal.map(entry => [entry.name, entry.pages.size])), [["Notes", 1]]);
      await GM.run(text => game.journal.contents[0].update({ name: text }), name);
    }
    await GM.sidebar("journal");
    await GM.click("#journal .entry-name");
    await GM.click(".content-link", { text: "Ring" });
    assert.deepEqual(await GM.notices(), ["Ding"]);
    await GM.click(".content-link", { text: "order" });
    await GM.click("[data-action=drawResult]");
    assert.equal(await seats.Alice.text(".table-results"), "Soup");
    assert.equal(await seats.Alice.run(() => game.packs.get("sample.quests").visible), false);
  });
});

it("reads a pack compiled to LevelDB", async () => {
  const folder = mkdtempSync(join(tmpdir(), "table-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const level = new ClassicLevel(folder, { valueEncoding: "json" });
  await level.put("!folders!f", { _id: "f", name: "Wounds" });
  await level.put("!items!a", { _id: "a", name: "Limp", effects: ["b"] });
  await level.put("!items.effects!a.b", { _id: "b", name: "Slowed" });
  await level.close();

  const pack = await Pack.open(folder, "Item");
  assert.deepEqual(pack.index(), [{ _id: "a", name: "Limp" }]);
  assert.equal(pack.documents(["a"])[0].effects[0].name, "Slowed");
});
