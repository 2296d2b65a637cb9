import { expect, test } from "vitest";
import { character, npc, spell } from "../../table/cast/index.mjs";
import { useTable } from "../../table/seats.mjs";

const seats = useTable(["GM", "Alice"]);

const CARD = '#chat [data-card="cooldowns.recharge"]';
const OFFER = '[data-hr="cooldown"]';
const items = [
  spell({ name: "Fireball", level: 3, damage: "8d6", save: "dex" }),
  spell({ name: "Shield", activation: "reaction" }),
  spell({ name: "Cure Wounds", heal: "1d8" }),
  spell({ name: "Revivify", level: 3 }),
  spell({ name: "Alarm", activation: "minute" }),
  spell({ name: "Innate", system: { method: "innate" } }),
];

const set = settings =>
  seats.GM.run(async values => {
    for (const [key, value] of Object.entries(values)) await game.settings.set("hearthrules", key, value);
  }, settings);

/** The wizard acts first, then the cleric, then the mage. */
async function fight(settings = {}, wizardClass = "wizard") {
  await set({ cooldowns: true, initiativeMode: "standard", ...settings });
  await seats.stage({
    wizard: { actor: character({ name: "Ilvane", class: wizardClass, level: 7, items }), owner: "Alice" },
    cleric: { actor: character({ name: "Odo", class: "cleric", items }), owner: "Alice" },
    mage: { actor: npc({ name: "Mage", items }) },
  });
  await seats.GM.run(async () => {
    const tokens = ["wizard", "cleric", "mage"].map(tokenOf);
    await TokenDocument.createCombatants(tokens);
    for (const [i, token] of tokens.entries()) await token.combatant.update({ initiative: 20 - i });
  });
  await seats.GM.run(() => void game.combat.startCombat());
}

const open = name => seats.Alice.run(it => void activityOf(wizard, it).use({ subsequentActions: false }), name);
const cast = (name, who = "wizard", seat = seats.Alice) =>
  seat.run(([key, it]) => void activityOf(globalThis[key], it).use({ hearthrules: { cooldown: true } }), [who, name]);
const dc = async (name, who = "wizard") =>
  (await seats.Alice.run(
    ([key, it]) => game.modules.get("hearthrules").api.cooldowns.dcOf(globalThis[key].items.getName(it)),
    [who, name],
  )) ?? "ready";
const slots = () => seats.Alice.run(() => Object.values(wizard.system.spells).reduce((n, s) => n + s.value, 0));
const next = (seat = seats.GM) => seat.run(() => void game.combat.nextTurn());
const master = () =>
  seats.GM.run(() => game.modules.get("hearthrules").api.cooldowns.setMastered(wizard.items.getName("Fireball"), true));

async function nextRound(...faces) {
  await seats.GM.dice(...faces);
  await seats.GM.run(() => void game.combat.nextRound());
}

test.each(["wizard", "warlock"])("COOL-1: a %s's cooldown takes no slot, at the spell's own level", async kind => {
  await fight({}, kind);
  const before = await slots();
  await open("Fireball");
  if (kind === "wizard") await seats.Alice.fill('[name="spell.slot"]', "spell4");
  expect(await seats.Alice.texts(OFFER)).toEqual([expect.stringContaining("DC 10, 55% a turn")]);
  await seats.Alice.click(OFFER);
  const card = await seats.Alice.run(() => {
    const last = game.messages.contents.at(-1);
    return { scaling: last.system.scaling, level: rig.versions.castLevelOf(last) };
  });
  expect([card.scaling || 0, card.level ?? 3]).toEqual([0, 3]);
  expect([await slots(), await dc("Fireball")]).toEqual([before, 10]);
  expect(await seats.Alice.count('[data-action="consumeResource"]')).toBe(0);
});

test("COOL-1: a cooling spell can be cast with a slot, and not on cooldown again", async () => {
  await fight();
  const before = await slots();
  await cast("Fireball");
  await cast("Fireball");
  expect(await seats.Alice.notices()).toMatchObject([expect.anything()]);
  await open("Fireball");
  expect(await seats.Alice.text(".hr-cooldown-offer")).toContain("Fireball is cooling (DC 10)");
  await seats.Alice.click('.activity-usage [data-action="use"]');
  expect([await slots(), await dc("Fireball")]).toEqual([before - 1, 10]);
  expect(await seats.GM.run(() => game.messages.filter(({ type }) => type === "usage").length)).toBe(2);
});

test("COOL-1: a dialog left open cannot cast a spell that has begun to cool", async () => {
  await fight();
  await open("Fireball");
  await cast("Fireball");
  await seats.Alice.click(OFFER);
  expect(JSON.stringify(await seats.Alice.notices())).toContain("is cooling");
  expect(await seats.GM.run(() => game.messages.filter(({ type }) => type === "usage").length)).toBe(1);
});

test("COOL-1: what does not qualify says why, and the settings move the line", async () => {
  await fight({ cooldownLevel: 2 });
  const reasons = { Fireball: "above level 2", "Cure Wounds": "heals", Alarm: "longer", Innate: "no spell slot" };
  for (const [name, reason] of Object.entries(reasons)) {
    await cast(name);
    expect(JSON.stringify(await seats.Alice.notices())).toContain(reason);
    expect(await dc(name)).toBe("ready");
  }
  await set({ cooldownLevel: 9 });
  await cast("Revivify");
  expect(JSON.stringify(await seats.Alice.notices())).toContain("revives");
  await set({ healingNeedsSlot: false });
  await cast("Revivify");
  expect(await dc("Revivify")).toBe(10);
});

test("COOL-1: the mark goes with the fight, and there is no choice outside one", async () => {
  await fight();
  await seats.Alice.run(() => void wizard.sheet.render({ force: true }));
  await cast("Fireball");
  expect(await seats.Alice.texts('[data-hr="cooling"]')).toEqual(["DC 10"]);
  await seats.GM.fill('[data-hr="stage"]', "stage3");
  expect(await seats.Alice.texts('[data-hr="cooling"]')).toEqual(["DC 14"]);
  expect(await seats.Alice.text("#combat .hr-stage")).toBe("Stage 3 · recharge DC 14");
  await seats.GM.run(() => void game.combat.delete());
  await open("Fireball");
  expect(await seats.Alice.count('[data-hr="cooling"], .hr-cooldown-offer')).toBe(0);
});

test("COOL-1: switched off, it shows nothing", async () => {
  await fight({ cooldowns: false });
  await open("Fireball");
  expect(await seats.Alice.count(".hr-cooldown-offer, .hr-stage")).toBe(0);
});

test("COOL-2: one card at the caster's turn, and a 20 earns no inspiration", async () => {
  await fight();
  await cast("Fireball");
  await cast("Shield");
  await next();
  expect(await seats.Alice.count(CARD)).toBe(0);
  await nextRound(9, 20);
  expect(await seats.Alice.count(CARD)).toBe(1);
  expect(await seats.Alice.texts(`${CARD} .hr-badge`)).toEqual(["9", "20"]);
  expect([await dc("Fireball"), await dc("Shield")]).toEqual([10, "ready"]);
  expect(await seats.Alice.run(() => wizard.system.attributes.inspiration)).toBe(false);
});

test("COOL-2: a reaction cast before one's turn rolls as that turn starts, and a monster's card is secret", async () => {
  await fight();
  await cast("Shield", "mage", seats.GM);
  await next();
  await seats.GM.dice(10);
  await next();
  expect(await seats.GM.text(CARD)).toContain("Meets DC 10");
  expect(await seats.Alice.count(CARD)).toBe(0);
});

test("COOL-2: both casters of a shared turn roll once as it starts", async () => {
  await fight({ initiativeMode: "teamUp" });
  await seats.GM.run(() =>
    game.modules.get("hearthrules").api.initiative.teamUp(tokenOf("wizard").combatant, tokenOf("cleric").combatant),
  );
  await cast("Fireball");
  await cast("Fireball", "cleric");
  await next();
  await seats.GM.dice(3, 15);
  await next();
  expect(await seats.Alice.texts(`${CARD} .hr-badge`)).toEqual(["3", "15"]);
  expect([await dc("Fireball"), await dc("Fireball", "cleric")]).toEqual([10, "ready"]);
});

test("COOL-2: a deleted spell gets no roll, and a cooldown outlasts a reload", async () => {
  await fight();
  await cast("Fireball");
  await cast("Shield");
  await seats.Alice.run(() => void wizard.items.getName("Shield").delete());
  await seats.Alice.reload();
  await nextRound(2);
  expect(await seats.Alice.texts(`${CARD} .hr-row strong`)).toEqual(["Fireball"]);
  await seats.Alice.run(() => void wizard.items.getName("Fireball").delete());
  await nextRound();
  expect(await seats.Alice.count(CARD)).toBe(1);
});

test("COOL-2: with no GM online the player casts and rolls, and the GM's return adds no roll", async () => {
  await fight();
  await master();
  await seats.GM.run(() => void tokenOf("mage").combatant.delete());
  await seats.GM.leave();
  await cast("Fireball");
  await next(seats.Alice);
  await seats.Alice.dice(4);
  await next(seats.Alice);
  await cast("Shield");
  await seats.join("GM");
  expect(await seats.GM.texts(`${CARD} .hr-badge`)).toEqual(["4"]);
  expect([await dc("Fireball"), await dc("Shield")]).toEqual([9, 10]);
});

test("COOL-3: mastered Fireball rolls against 10, 9, 8, and 10 after its next casting", async () => {
  await fight({ tournamentStage: "championship" });
  await seats.GM.run(() => void wizard.items.getName("Fireball").sheet.render({ force: true }));
  await seats.GM.click('[data-hr="mastery"]');
  await cast("Fireball");
  for (const face of [9, 8, 8]) await nextRound(face);
  await cast("Fireball");
  await nextRound(9);
  expect(await seats.Alice.texts(`${CARD} .hr-row-text span`)).toEqual([
    "Misses DC 10: next DC 9",
    "Misses DC 9: next DC 8",
    "Meets DC 8: ready",
    "Misses DC 10: next DC 9",
  ]);
  await seats.GM.click('[data-hr="endCooldown"]');
  expect(await dc("Fireball")).toBe("ready");
});

test.each([
  ["stage1", false, [10, 10]],
  ["stage2", false, [12, 12]],
  ["stage3", false, [14, 14]],
  ["championship", false, [16, 16]],
  ["championship", true, [16, 15]],
])("COOL-3: unmastered in %s, every DC falls %s: %j", async (tournamentStage, everyDcFalls, dcs) => {
  await fight({ tournamentStage, everyDcFalls });
  await cast("Fireball");
  const first = await dc("Fireball");
  await nextRound(first - 1);
  expect([first, await dc("Fireball")]).toEqual(dcs);
});

test.each(["standard", "teamUp"])("F11: stepping back and forth in %s mode gives no second roll", async mode => {
  await fight({ initiativeMode: mode });
  await master();
  await cast("Fireball");
  await nextRound(5);
  await seats.GM.run(() => void game.combat.previousTurn());
  await next();
  expect([await seats.Alice.count(CARD), await dc("Fireball")]).toEqual([1, 9]);
});
