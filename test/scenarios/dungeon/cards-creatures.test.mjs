import { beforeEach, expect, test } from "vitest";
import { character, spell, weapon } from "../../table/cast/index.mjs";
import { useTable } from "../../table/seats.mjs";
import { hpOf, importCastle, NOTICE, placeFoe, strike } from "./cards-support.mjs";

const seats = useTable(["GM", "Alice"]);
const SPELLS = ["Shatter", "Fireball", "Blight", "Sunbeam", "Moonbeam"];

beforeEach(async () => {
  const spells = [
    ...SPELLS.map(name => spell({ name, level: 2, damage: "1d6", damageType: "force" })),
    spell({ name: "Dart", damage: "1d6" }),
  ];
  await seats.stage({
    near: {
      actor: character({ name: "Near", class: "wizard", items: [weapon(), ...spells] }),
      owner: "Alice",
      token: { x: 1100, y: 1100 },
    },
    far: { actor: character({ name: "Far" }), token: { x: 1200, y: 1000 } },
  });
  await importCastle(seats);
});

const weaken = (key, value) =>
  seats.GM.run(({ key, value }) => void globalThis[key].update({ "system.attributes.hp.value": value }), {
    key,
    value,
  });

test("DECK-10, MAN-6: a zombie that meets 5 + the damage never reaches 0 HP, so it ends a cleave", async () => {
  await placeFoe(seats, "zombie", "2S");
  await seats.GM.run(() => Hooks.once("hearthrules.hit", ({ after }) => (globalThis.left = after.value)));
  await seats.GM.dice(17);
  await strike(seats.GM, "zombie", 15);
  expect([await hpOf(seats.GM, "zombie"), await seats.GM.run(() => left)]).toEqual([1, 1]);
  expect(await seats.GM.text(NOTICE)).toContain("20 against DC 20");
  expect(await seats.Alice.text(NOTICE)).toMatch(/Zombie will not fall\.$/);

  await seats.GM.dice(3);
  await strike(seats.GM, "zombie", 2);
  expect(await hpOf(seats.GM, "zombie")).toBe(0);
  expect(await seats.Alice.count(NOTICE)).toBe(1);
});

test("DECK-10: radiant damage and a critical hit allow no Undead Fortitude", async () => {
  await placeFoe(seats, "zombie", "2S");
  await weaken("zombie", 1);
  await strike(seats.GM, "zombie", 1, "radiant");
  expect(await hpOf(seats.GM, "zombie")).toBe(0);
  await weaken("zombie", 1);
  await seats.GM.run(async () => {
    await activityOf(near, "Longsword").rollDamage({ isCritical: true }, noDialog);
    await zombie.applyDamage([{ value: 1, type: "slashing" }], { origin: game.messages.contents.at(-1) });
  });
  expect([await hpOf(seats.GM, "zombie"), await seats.GM.count(NOTICE)]).toEqual([0, 0]);
});

test("8♠: a toxic zombie that stays up poisons what is next to it, and Undo takes that back", async () => {
  await placeFoe(seats, "toxic", "8S");
  await placeFoe(seats, "other", "8S", { square: [9, 10] });
  await weaken("toxic", 2);
  await seats.GM.dice(20, 4);
  await strike(seats.GM, "toxic", 2);
  const all = () => Promise.all(["toxic", "other", "near", "far"].map(key => hpOf(seats.GM, key)));
  expect(await all()).toEqual([1, 19, 26, 30]);
  expect(await seats.Alice.texts(`${NOTICE} .hr-row strong`)).toEqual(["Near"]);
  await seats.GM.click(`${NOTICE} [data-hr=undo]`);
  expect(await all()).toEqual([1, 19, 30, 30]);
});

test("4♠: on 35 a dead rat rises as an unhurt wererat with its initiative, and on 36 it does not", async () => {
  await placeFoe(seats, "rat", "4S");
  await placeFoe(seats, "other", "4S", { square: [3, 3] });
  await seats.GM.run(async () => {
    const [combatant] = await TokenDocument.createCombatants([rat.token]);
    await combatant.update({ initiative: 14 });
  });
  const fighter = () =>
    seats.GM.run(() => {
      const [{ actor, token, initiative }] = game.combat.combatants.contents;
      const { value, max } = actor.system.attributes.hp;
      return { name: actor.name, unhurt: value === max, x: token.x, initiative, tokens: canvas.scene.tokens.size };
    });
  await seats.GM.dice(36);
  await strike(seats.GM, "other", 7);
  await strike(seats.GM, "other", 7);
  await seats.GM.dice(35);
  await strike(seats.GM, "rat", 7);
  expect(await fighter()).toEqual({ name: "Wererat", unhurt: true, x: 1000, initiative: 14, tokens: 4 });
  expect(await seats.GM.count(NOTICE)).toBe(2);
  await seats.GM.click(`${NOTICE} [data-hr=undo]`);
  expect(await fighter()).toEqual({ name: "Giant Rat", unhurt: false, x: 1000, initiative: 14, tokens: 4 });
});

test("6♠: a charge gives advantage and a critical, and the next plain attack gives neither", async () => {
  await placeFoe(seats, "rider", "6S");
  const damageIsCritical = () =>
    seats.GM.run(async () => (await activityOf(rider, "Shortsword").rollDamage({}, noDialog))[0].isCritical);
  await seats.GM.run(() => void activityOf(rider, "Shortsword").rollAttack());
  await seats.GM.click("[data-hr=charge]");
  await seats.GM.click(".roll-configuration [data-action=normal]");
  expect(await seats.GM.run(() => game.messages.contents.at(-1).rolls[0].hasAdvantage)).toBe(true);
  expect(await damageIsCritical()).toBe(true);
  expect(
    await seats.GM.run(async () => (await activityOf(rider, "Shortsword").rollAttack({}, noDialog))[0].hasAdvantage),
  ).toBe(false);
  expect(await damageIsCritical()).toBe(false);
});

test("J♠: the hydra has a head for each character", async () => {
  await placeFoe(seats, "hydra", "JS", { mount: true });
  expect(await seats.GM.run(() => hydra.effects.map(effect => effect.name))).toEqual(["Heads: 4"]);
});

test.each([
  [[], true],
  [["held AD"], false],
  [["destroyed JC"], false],
])("A♠: with %j, whether the vampire lord has Misty Escape is %s", async (holds, escapes) => {
  await placeFoe(seats, "lord", "AS", { holds });
  expect(await seats.GM.run(() => lord.items.some(item => item.identifier === "misty-escape"))).toBe(escapes);
  await strike(seats.GM, "lord", 200);
  expect([await seats.GM.count(NOTICE), await seats.Alice.count(NOTICE)]).toEqual([Number(escapes), 0]);
});

const aimAt = name =>
  seats.Alice.run(name => canvas.tokens.placeables.find(token => token.name === name).setTarget(true), name);

test("9♣: an attack on a grave snake has disadvantage", async () => {
  await seats.GM.run(async () => {
    const token = await game.actors.getName("Grave Snake").getTokenDocument();
    await canvas.scene.createEmbeddedDocuments("Token", [token.toObject()]);
  });
  await aimAt("Grave Snake");
  expect(
    await seats.Alice.run(
      async () => (await activityOf(near, "Longsword").rollAttack({}, noDialog))[0].hasDisadvantage,
    ),
  ).toBe(true);
});

test("J♣: each different spell of level 2+ has a 60% chance to be warded, up to three", async () => {
  await placeFoe(seats, "horror", "JC");
  await aimAt("Helmed Horror");
  const cast = name =>
    seats.Alice.run(
      async name => void (await activityOf(near, name).use({ consume: false, subsequentActions: false }, noDialog)),
      name,
    );
  const blast = name =>
    seats.GM.run(async name => {
      await activityOf(near, name).rollDamage({}, noDialog);
      await horror.applyDamage([{ value: 5, type: "force" }], { origin: game.messages.contents.at(-1) });
      return horror.system.attributes.hp.value;
    }, name);

  await seats.GM.dice(60, 61, 1);
  for (const name of ["Dart", "Shatter", "Fireball", "Fireball", "Blight"]) await cast(name);
  expect([await blast("Shatter"), await blast("Fireball")]).toEqual([76, 71]);
  await seats.GM.dice(1, 2);
  expect([await blast("Sunbeam"), await blast("Moonbeam")]).toEqual([71, 66]);
  expect(await seats.Alice.text(NOTICE)).toContain("Sunbeam does nothing to Helmed Horror");
});
