import assert from "node:assert/strict";
import { beforeEach, describe, it } from "vitest";
import { useTable } from "../seats.mjs";

describe("several clients on one database", () => {
  const seats = useTable(["GM", "Alice", "Bob"], { system: "bare", modules: [] });
  const gear = (...names) => names.map(name => ({ name, type: "gear" }));
  beforeEach(() =>
    seats.stage({
      randal: { actor: { type: "character", system: { gold: 0 }, items: gear("Longsword") }, owner: "Alice" },
      goblinA: { actor: { type: "npc", system: { hp: 7, str: 8 }, items: gear("Scimitar", "Shortbow") } },
      goblinB: { like: "goblinA" },
    }),
  );
  const onAll = fn => Promise.all([seats.GM, seats.Alice, seats.Bob].map(client => client.run(fn)));

  it("fires pre-hooks on the acting client and post-hooks on all", async () => {
    await onAll(() => rig.recorder.start());
    await seats.Alice.run(() => randal.update({ "system.gold": 1 }));
    assert.deepEqual(await onAll(() => rig.recorder.stop().map(step => step.hook)), [
      ["updateActor"],
      ["preUpdateActor", "updateActor"],
      ["updateActor"],
    ]);
  });

  it("lets a pre-hook cancel or alter an update", async () => {
    await seats.Alice.run(async () => {
      Hooks.once("preUpdateActor", () => false);
      await randal.update({ name: "Cancelled" });
      Hooks.once("preUpdateActor", (actor, changes) => {
        changes.system.gold *= 2;
      });
      await randal.update({ "system.gold": 21 });
    });
    assert.deepEqual(await seats.Bob.run(() => [randal.name, randal.system.gold]), ["Randal", 42]);
  });

  it("refuses what a user does not own", async () => {
    await seats.GM.run(() => TokenDocument.createCombatants(canvas.scene.tokens.contents));
    const refused = /lacks permission/;
    await assert.rejects(
      seats.Bob.run(() => randal.update({ name: "Mine" })),
      refused,
    );
    await assert.rejects(
      seats.Bob.run(() => randal.items.getName("Longsword").delete()),
      refused,
    );
    await assert.rejects(
      seats.Bob.run(() => game.combat.nextRound()),
      refused,
    );
    await assert.rejects(
      seats.Alice.run(() => goblinA.update({ "system.hp": 1 })),
      refused,
    );
    await assert.rejects(
      seats.Alice.run(() => goblinA.token.combatant.update({ initiative: 1 })),
      refused,
    );
    await assert.rejects(
      seats.Alice.run(() => game.combat.update({ "flags.world.mode": "side" })),
      refused,
    );
    await assert.rejects(
      seats.Alice.run(() => Actor.create({ name: "Pet", type: "npc" })),
      refused,
    );
    await assert.rejects(
      seats.Alice.run(() => randal.update({ "ownership.default": 3 })),
      refused,
    );
    await assert.rejects(
      seats.Alice.run(() => game.user.update({ role: 4 })),
      refused,
    );
    await assert.rejects(
      seats.Alice.run(() => game.time.advance(60)),
      refused,
    );
    assert.deepEqual(await onAll(() => [randal.isOwner, goblinA.isOwner]), [
      [true, true],
      [true, false],
      [false, false],
    ]);
  });

  it("reports invalid data and stores none of it", async () => {
    assert.equal(await seats.GM.run(() => randal.update({ name: "Kept?", sort: "lots" })), undefined);
    assert.match((await seats.GM.takeErrors())[0], /must be a finite number/);
    assert.deepEqual(await onAll(() => randal.name), ["Randal", "Randal", "Randal"]);
  });

  it("shows a whisper to its author and recipients, and a blind roll to the GM alone", async () => {
    await seats.Alice.run(async () => {
      await ChatMessage.create({ content: "Psst", whisper: ChatMessage.getWhisperRecipients("GM") });
      await new Roll("1d1 + 6").toMessage({}, { rollMode: "blindroll" });
    });
    const seen = await onAll(() =>
      Array.from(
        document.querySelectorAll(".chat-log .message-content"),
        content => (content.querySelector(".dice-total") ?? content).textContent,
      ),
    );
    assert.deepEqual(seen, [["Psst", "7"], ["Psst", "?"], ["?"]]);
  });

  it("passes a base actor's changes to its unlinked tokens, except where they differ", async () => {
    await seats.GM.run(async () => {
      await goblinA.update({ "system.hp": 20 });
      await goblinA.items.getName("Scimitar").update({ name: "Rusty Scimitar" });
      await goblinA.token.baseActor.update({ "system.hp": 9, "system.str": 4 });
      await goblinA.token.baseActor.items.getName("Scimitar").update({ name: "Fine Scimitar" });
    });
    const goblins = await seats.Bob.run(() =>
      [goblinA, goblinB].map(({ system, items }) => [
        system.hp,
        system.str,
        items.find(item => item.name.endsWith("Scimitar")).name,
      ]),
    );
    assert.deepEqual(goblins, [
      [20, 4, "Rusty Scimitar"],
      [9, 4, "Fine Scimitar"],
    ]);
  });

  it("lets a player draw from a deck only if she owns it, and lets the deck recall its cards", async () => {
    await seats.GM.run(async () => {
      const cards = Array.fromRange(6).map(n => ({ name: `Room ${n}`, sort: n }));
      const [deck] = await Cards.create([
        { name: "Deck", cards },
        { name: "Hand", type: "hand", ownership: { default: 3 } },
      ]);
      await deck.shuffle();
    });
    const draw = () => game.cards.getName("Hand").draw(game.cards.getName("Deck"), 2);
    const counts = () => game.cards.map(stack => stack.availableCards.length);
    await assert.rejects(seats.Alice.run(draw), /lacks permission/);
    await seats.GM.run(async () => (await game.cards.getName("Deck").update({ "ownership.default": 3 })).recall());
    await seats.Alice.run(draw);
    assert.deepEqual(await seats.Bob.run(counts), [4, 2]);
    await seats.GM.run(() => game.cards.getName("Deck").recall());
    assert.deepEqual(await seats.Bob.run(counts), [6, 0]);
  });

  it("gives a late joiner the same world as those who watched it change", async () => {
    await seats.GM.run(async () => {
      await goblinA.update({ "system.hp": 2 });
      await goblinA.items.getName("Shortbow").delete();
      await randal.setFlag("world", "scars", { arm: 1, leg: 2 });
      await randal.unsetFlag("world", "scars.arm");
      await ActiveEffect.create({ name: "Blessed" }, { parent: randal });
      await TokenDocument.createCombatants(canvas.scene.tokens.contents);
      await game.combat.rollAll();
      await game.combat.startCombat();
    });
    const late = await seats.join("Carol");
    const world = () => [game.actors, game.scenes, game.combats, game.messages, goblinA, randal.flags.world];
    const seen = await late.run(world);
    assert.deepEqual(seen, await seats.Bob.run(world));
    assert.deepEqual(seen.at(-1), { scars: { leg: 2 } });
    assert.deepEqual(await late.takeErrors(), []);
    await late.leave();
  });
});
