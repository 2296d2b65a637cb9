import { expect, test } from "vitest";
import { character, npc, spell } from "../table/cast/index.mjs";
import { useTable } from "../table/seats.mjs";
import { look } from "./look.mjs";

const seats = useTable(["GM", "Alice"]);

test("COOL-1 to COOL-3: a wizard casts on cooldown in the Championship, and recharges", async () => {
  const items = [spell({ name: "Fireball", level: 3 }), spell({ name: "Sleep" })];
  await seats.stage({
    wizard: { actor: character({ name: "Ilvane", class: "wizard", items }), owner: "Alice" },
    ogre: { actor: npc({ name: "Ogre" }) },
  });
  await seats.GM.run(async () => {
    await game.settings.set("hearthrules", "cooldowns", true);
    await TokenDocument.createCombatants([tokenOf("wizard"), tokenOf("ogre")]);
    await tokenOf("wizard").combatant.update({ initiative: 20 });
    await tokenOf("ogre").combatant.update({ initiative: 5 });
    await game.combat.startCombat();
    await wizard.items.getName("Fireball").sheet.render({ force: true });
  });
  await seats.GM.fill('[data-hr="stage"]', "championship");
  await seats.GM.click('[data-hr="mastery"]');
  await seats.Alice.run(async () => {
    await wizard.sheet.render({ force: true });
    if (wizard.sheet.tabGroups?.primary) wizard.sheet.changeTab("spells", "primary");
  });
  for (const name of ["Fireball", "Sleep"]) {
    await seats.Alice.click('.item [data-action="use"]', { text: name });
    if (name === "Sleep") await look(seats.Alice, "cooldowns/casting");
    await seats.Alice.click('[data-hr="cooldown"]');
  }
  expect(await seats.Alice.texts('[data-hr="cooling"]')).toEqual(["DC 16", "DC 10"]);
  await seats.GM.dice(4, 17);
  await seats.GM.run(() => void game.combat.nextRound());
  expect(await seats.Alice.texts('[data-hr="cooling"]')).toEqual(["DC 9"]);
  await look(seats.GM, "cooldowns/recharged");
  await look(seats.Alice, "cooldowns/marked");
});
