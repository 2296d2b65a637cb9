import { describe, expect, test } from "vitest";
import { character, characterClass, feature, npc, spell, weapon } from "../../table/cast/index.mjs";
import { useTable } from "../../table/seats.mjs";
import { fight, nextTurn, set } from "../support.mjs";
import { brute, inspired, isLit, light, openUses, pick, UNDO, WINDOW } from "./cast.mjs";

const seats = useTable(["GM", "Alice"]);

const stage = (hero, more = {}) =>
  seats.stage({ hero: { actor: hero, owner: "Alice" }, ogre: { actor: brute() }, ...more });
const read = path => seats.Alice.run(own => foundry.utils.getProperty(hero.system, own), path);
const statuses = () => seats.GM.run(() => [...hero.statuses]);
const usable = (seat = seats.Alice) => seat.texts(`${WINDOW} [data-use]:not([aria-disabled]) strong`);
const choices = () => seats.Alice.texts(`${WINDOW} [data-action="choose"] strong`);
const choose = text => seats.Alice.click(`${WINDOW} [data-action="choose"]`, { text });
const submit = () => seats.Alice.click(`${WINDOW} [type="submit"]`);
const STAR = '[data-action="toggleInspiration"]';

describe("the window", () => {
  test("a lit star opens it and stays lit; the GM grants with the star and removes in the window", async () => {
    await stage(character());
    for (const seat of [seats.GM, seats.Alice]) await seat.run(() => void hero.sheet.render({ force: true }));
    await seats.GM.click(STAR);
    await seats.Alice.click(STAR);
    expect([await isLit(seats.GM), await seats.Alice.count(`${WINDOW} [data-use]`)]).toEqual([true, 12]);
    expect(await seats.Alice.count(`${WINDOW} [data-action="toggle"]`)).toBe(0);
    await seats.GM.click(STAR);
    await seats.GM.click(`${WINDOW} [data-action="toggle"]`);
    expect([await isLit(seats.GM), await usable()]).toEqual([false, []]);
  });

  test("F26: the sheet's header, the HUD and a key open it, and redrawing doubles nothing", async () => {
    await stage(inspired());
    for (let i = 0; i < 3; i++) await seats.Alice.run(() => void hero.sheet.render({ force: true }));
    expect(await seats.Alice.count('.window-header [data-hr="inspiration"]')).toBe(1);
    const ways = [
      () => seats.Alice.click('.window-header [data-hr="inspiration"]'),
      () => seats.Alice.hud("hero").then(() => seats.Alice.click('#token-hud [data-hr="inspiration"]')),
      () => seats.Alice.press("KeyI"),
    ];
    for (const open of ways) {
      await open();
      expect(await seats.Alice.count(WINDOW)).toBe(1);
      await seats.Alice.click(`${WINDOW} [data-action="close"]`);
    }
  });

  test("F26: a star in another sheet's markup opens it, and is not put out by the click", async () => {
    await stage(inspired());
    await seats.Alice.run(async () => {
      const { element } = await hero.sheet.render({ force: true });
      const star = element.querySelector(".window-content").appendChild(document.createElement("button"));
      Object.assign(star, { type: "button", onclick: () => hero.update({ "system.attributes.inspiration": false }) });
      star.dataset.tidySheetPart = "inspiration-tracker-toggle";
    });
    await seats.Alice.click("[data-tidy-sheet-part]");
    expect([await seats.Alice.count(WINDOW), await isLit(seats.GM)]).toEqual([1, true]);
  });

  test("it says why a use is out, follows the turn, and leaves out a use that is switched off", async () => {
    await stage(inspired({ items: [weapon()] }));
    await set(seats, "plannedForThis", false);
    await fight(seats, { ogre: 15, hero: 10 });
    await openUses(seats.Alice);
    expect(await seats.Alice.text(`${WINDOW} [data-use="swiftAction"] small`)).toBe("Only on your own turn.");
    expect(await seats.Alice.count(`${WINDOW} [data-use]`)).toBe(11);
    expect(await usable()).toEqual(["Advantageous Situation", "Shielding", "I Know a Guy"]);
    await nextTurn(seats);
    expect(await usable()).toEqual(expect.arrayContaining(["Surging Strike", "Swift Action"]));
    await seats.GM.run(() => void hero.update({ "system.attributes.hp.value": 0 }));
    expect(await usable()).toEqual(["Advantageous Situation", "Death's Busy"]);
  });
});

describe("INSP-3", () => {
  const others = { wolf: { actor: npc({ name: "Wolf" }) }, lurker: { actor: npc({ name: "Lurker" }) } };
  const order = () => seats.Alice.run(() => game.combat.turns.map(({ name, initiative }) => `${name} ${initiative}`));
  async function play(turns) {
    const acted = [];
    for (let i = 0; i < turns; i++) {
      await nextTurn(seats);
      acted.push(await seats.GM.run(() => `${game.combat.round} ${game.combat.combatant.name}`));
    }
    return acted;
  }

  test.each(["standard", "prior", "teamUp"])(
    "in %s mode it moves the turn for the fight, and names nobody hidden",
    async mode => {
      await set(seats, "initiativeMode", mode);
      await stage(inspired(), others);
      await fight(seats, { ogre: 20, wolf: 15, lurker: 12, hero: 5 }, ["lurker"]);
      await pick(seats.Alice, "initiativeBreak");
      expect(await choices()).toEqual(["Next, after this turn"]);
      await choose("Next");
      expect(await order()).toEqual(["Ogre 20", "Hero 5", "Wolf 15", "Lurker 12"]);
      expect(await play(5)).toEqual(["1 Hero", "1 Wolf", "1 Lurker", "2 Ogre", "2 Hero"]);
      expect(await seats.Alice.html("#chat")).not.toContain("Lurker");
      await seats.GM.click(UNDO);
      expect([await order(), await isLit(seats.GM)]).toEqual([["Ogre 20", "Wolf 15", "Lurker 12", "Hero 5"], true]);
      expect(await play(3)).toEqual(["2 Wolf", "2 Lurker", "3 Ogre"]);
    },
  );

  test("in Tiered mode it takes a tier that is not resolved", async () => {
    await set(seats, "initiativeMode", "tiered");
    await stage(inspired(), others);
    await fight(seats, { ogre: 20, wolf: 15, lurker: 7, hero: 3 }, ["lurker"]);
    await nextTurn(seats);
    await pick(seats.Alice, "initiativeBreak");
    expect(await choices()).toEqual(["Tier 4", "Tier 3", "Tier 2"]);
    await choose("Tier 3");
    expect(await play(5)).toEqual(["1 Hero", "1 Lurker", "2 Ogre", "2 Wolf", "2 Hero"]);
    await light(seats.GM);
    await openUses(seats.Alice);
    expect(await seats.Alice.text(`${WINDOW} [data-use="initiativeBreak"]`)).toContain("before your turn");
  });

  test("it ends the mover's team-up, cannot land inside another, and Undo mends the pair", async () => {
    await stage(inspired(), { ...others, ally: { actor: character({ name: "Ally" }) } });
    await fight(seats, { ogre: 20, hero: 15, ally: 14, wolf: 10, lurker: 5 });
    await seats.GM.run(() => {
      const [, hero, ally, wolf, lurker] = game.combat.turns.map(({ id }) => id);
      const pairs = [
        [hero, ally],
        [wolf, lurker],
      ];
      void game.combat.update({ "flags.hearthrules.order": [1, { pairs, moves: [], tiers: [] }] });
    });
    const pairs = () => seats.GM.run(() => game.combat.flags.hearthrules.order[1].pairs.length);
    await pick(seats.Alice, "initiativeBreak");
    expect(await choices()).toEqual(["Next, after this turn", "After Ally", "After Wolf and Lurker"]);
    await choose("Wolf");
    expect([(await order()).at(-1), await pairs()]).toEqual(["Hero 15", 1]);
    await seats.GM.click(UNDO);
    expect([(await order())[1], await pairs()]).toEqual(["Hero 15", 2]);
  });
});

test("INSP-4: one spent thing comes back as a short rest would bring it", async () => {
  const spent = count => ({ uses: { spent: count } });
  const items = [
    feature({ name: "Action Surge", uses: 1, recovery: "sr", system: spent(1) }),
    feature({ name: "Rage", uses: 3, recovery: [{ period: "sr", type: "formula", formula: "1" }], system: spent(3) }),
    feature({ name: "Indomitable", uses: 1, recovery: "lr", system: spent(1) }),
    feature({ name: "Second Wind", uses: 1, recovery: "sr" }),
  ];
  await stage(inspired({ class: "warlock", items, system: { spells: { pact: { value: 0 } } } }));
  const left = () => seats.GM.run(() => [hero.items.getName("Rage").system.uses.value, hero.system.spells.pact.value]);
  await pick(seats.Alice, "recharge");
  expect(await choices()).toEqual(["Action Surge", "Rage", "Pact Magic"]);
  await choose("Rage");
  expect([await left(), await isLit(seats.GM)]).toEqual([[1, 0], false]);
  await seats.GM.click(UNDO);
  await pick(seats.Alice, "recharge", "Pact Magic");
  expect(await left()).toEqual([0, 2]);
});

describe("INSP-5", () => {
  const sturdy = (more = {}) => inspired({ abilities: { con: 14 }, ...more });
  const shield = async (...dice) => {
    await pick(seats.Alice, "shielding");
    await seats.Alice.dice(...dice);
    await submit();
  };
  const state = async () => [await read("attributes.hp.temp"), await read("attributes.hd.value")];
  const pass = seconds => seats.GM.run(own => void game.time.advance(own), seconds);

  test("F03: with no GM, 4, 6 and 1 give 13, and the dice are spent", async () => {
    await stage(sturdy());
    await seats.GM.leave();
    await shield(4, 6, 1);
    expect([await state(), await isLit(seats.Alice)]).toEqual([[13, 2], false]);
    expect(await seats.Alice.text(".hr-card")).toContain("13 temporary hit points");
  });

  test("what is left goes after an hour, but not temporary hit points that replaced it", async () => {
    await stage(sturdy());
    await shield(4, 6, 1);
    await seats.GM.run(() => void hero.applyDamage(5));
    await pass(3599);
    expect(await state()).toEqual([8, 2]);
    await pass(1);
    expect(await state()).toEqual([0, 2]);
    await light(seats.GM);
    await shield(1, 1);
    await seats.GM.run(() => void hero.applyTempHP(9));
    await pass(3600);
    expect(await state()).toEqual([9, 0]);
  });

  test("the higher total stands, and Undo gives back the dice and the old total", async () => {
    await stage(sturdy({ system: { attributes: { hp: { temp: 6 } } } }));
    await shield(1, 1, 1);
    expect(await state()).toEqual([6, 2]);
    await seats.GM.click(UNDO);
    await shield(9, 9, 9);
    await seats.GM.click(UNDO);
    expect([await state(), await seats.GM.run(() => hero.effects.size)]).toEqual([[6, 5], 0]);
  });

  test("the player picks the sizes, and a count that cannot be is refused at no cost", async () => {
    await stage(sturdy({ level: 3, items: [characterClass({ identifier: "wizard", level: 2 })] }));
    await pick(seats.Alice, "shielding");
    const small = `${WINDOW} .hr-dice:nth-of-type(2) input`;
    for (const [typed, complaint] of [
      ["1", "from 1 to 3"],
      ["0.5", "whole number"],
      ["-1", "whole number"],
    ]) {
      await seats.Alice.fill(small, typed);
      await submit();
      expect([await seats.Alice.notices(), await isLit(seats.GM)]).toEqual([
        [expect.stringContaining(complaint)],
        true,
      ]);
    }
    await seats.Alice.fill(`${WINDOW} .hr-dice:nth-of-type(1) input`, "");
    await seats.Alice.fill(small, "2");
    await submit();
    expect(await seats.GM.run(() => hero.itemTypes.class.map(item => item.system.hd.spent))).toEqual([0, 2]);
  });
});

describe("INSP-6", () => {
  const armed = () => inspired({ items: [weapon(), spell({ name: "Spark", level: 0 }), spell({ name: "Flare" })] });
  const usesMade = () => seats.GM.run(() => game.messages.filter(message => message.type === "usage").length);

  test("picking a weapon uses it, beyond the turn's action", async () => {
    await stage(armed());
    await fight(seats, { hero: 15, ogre: 10 });
    await pick(seats.Alice, "surgingStrike");
    expect(await choices()).toEqual(["Longsword", "Spark"]);
    await choose("Longsword");
    expect(await seats.Alice.count('.roll-configuration [data-hr="inspiration-advantage"]')).toBe(0);
    await seats.Alice.dice(10);
    await seats.Alice.click('.roll-configuration [data-action="normal"]');
    expect([await usesMade(), await isLit(seats.GM)]).toEqual([1, false]);
    expect(await seats.GM.run(() => game.combat.combatant.flags.hearthrules?.spent ?? null)).toBe(null);
  });

  test("a use that is called off costs nothing", async () => {
    await stage(armed());
    await seats.Alice.run(() => void Hooks.once("dnd5e.preActivityConsumption", () => false));
    await pick(seats.Alice, "surgingStrike", "Spark");
    expect([await usesMade(), await isLit(seats.GM)]).toEqual([0, true]);
    expect(await seats.Alice.notices()).toEqual([expect.stringContaining("you keep your inspiration")]);
  });

  test.each([
    [15, 1],
    [2, 0],
  ])("with Broken Ribs, a save of %i lets %i extra action through, and the star is spent", async (die, uses) => {
    await stage(armed());
    await seats.GM.run(() => game.modules.get("hearthrules").api.harm.injure(hero, "ribs"));
    await fight(seats, { hero: 15, ogre: 10 });
    await pick(seats.Alice, "surgingStrike", "Spark");
    expect(await usesMade()).toBe(0);
    await seats.Alice.dice(die);
    await seats.Alice.click('#chat [data-hr="roll"]');
    expect([await usesMade(), await isLit(seats.GM)]).toEqual([uses, false]);
  });
});

test("INSP-7: slots come back within the budget", async () => {
  const spells = { spell1: { value: 1 }, spell2: { value: 2 }, spell3: { value: 0 } };
  await stage(inspired({ class: "wizard", system: { spells } }));
  await pick(seats.Alice, "arcaneRecovery");
  expect(await choices()).toEqual(["1 × level 2", "2 × level 1"]);
  await choose("2 × level 1");
  expect(await read("spells.spell1.value")).toBe(3);
  await seats.GM.click(UNDO);
  expect([await read("spells.spell1.value"), await isLit(seats.GM)]).toEqual([1, true]);
});

test("INSP-8: Dodge lasts until the next turn starts, and Dash trips a lost leg", async () => {
  await stage(inspired());
  await fight(seats, { hero: 15, ogre: 10 });
  await pick(seats.Alice, "swiftAction", "Dodge");
  await nextTurn(seats);
  expect(await statuses()).toEqual(["dodging"]);
  await nextTurn(seats);
  expect(await statuses()).toEqual([]);
  await light(seats.GM);
  await seats.GM.run(() => game.modules.get("hearthrules").api.harm.injure(hero, "leg"));
  await pick(seats.Alice, "swiftAction", "Dash");
  expect(await statuses()).toEqual(["prone"]);
});

test("INSP-10: it is offered in place of a death save, and being stable ends with damage", async () => {
  await stage(inspired({ system: { attributes: { hp: { value: 0 }, death: { success: 1, failure: 2 } } } }));
  const state = async () => [
    await read("attributes.death.success"),
    await read("attributes.death.failure"),
    await statuses(),
  ];
  await seats.Alice.run(() => void hero.rollDeathSave());
  await seats.Alice.click('.roll-configuration [data-hr="deathsBusy"]');
  expect([await state(), await seats.Alice.count(".roll-configuration")]).toEqual([[0, 0, ["stable"]], 0]);
  await seats.GM.click(UNDO);
  expect(await state()).toEqual([1, 2, []]);
  await pick(seats.Alice, "deathsBusy");
  await seats.GM.run(() => void hero.applyDamage(1));
  expect(await statuses()).toEqual([]);
});

describe("INSP-11 and INSP-12", () => {
  const WORDS = "<img src=x onerror=alert(1)> [[/r 1d20]] @UUID[Actor.x]";
  const say = async words => {
    await seats.Alice.fill(`${WINDOW} textarea`, words);
    await submit();
  };

  test("accepted words are kept in a journal, and stay text there and on the card", async () => {
    await stage(inspired({ name: WORDS }));
    await pick(seats.Alice, "knowAGuy");
    await say(`  ${WORDS} `);
    expect(await seats.Alice.count('[data-hr="accept"]')).toBe(0);
    await seats.GM.click('[data-hr="accept"]');
    expect([await seats.Alice.text(".hr-words"), await seats.Alice.count(".hr-card img")]).toEqual([WORDS, 0]);
    const page = await seats.Alice.run(async () => {
      const holder = document.createElement("div");
      const { content } = game.journal.contents[0].pages.contents[0].text;
      holder.innerHTML = await foundry.applications.ux.TextEditor.implementation.enrichHTML(content);
      return [holder.textContent, holder.querySelectorAll("a, img").length];
    });
    expect(page).toEqual([WORDS, 0]);
    await seats.GM.click(UNDO);
    expect([await seats.GM.run(() => game.journal.contents[0].pages.size), await isLit(seats.GM)]).toEqual([0, true]);
  });

  test("no words, or too many, are refused and kept; a refund gives the star back", async () => {
    await stage(inspired());
    await pick(seats.Alice, "plannedForThis");
    await say(" ");
    await say("x".repeat(301));
    expect(await seats.Alice.notices()).toEqual([
      "Type a few words first.",
      "That is 301 characters, and the most is 300.",
    ]);
    expect(await seats.Alice.run(() => document.querySelector(".hr-inspiration textarea").value.length)).toBe(301);
    await say("We oiled the hinges.");
    expect(await isLit(seats.GM)).toBe(false);
    await seats.GM.click(UNDO, { text: "Refund" });
    expect([await isLit(seats.GM), await seats.GM.run(() => game.journal.size)]).toEqual([true, 0]);
  });
});
