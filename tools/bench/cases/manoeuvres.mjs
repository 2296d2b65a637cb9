// Clicks over all users, from an open sheet with the target chosen, and the module's writes.
import { MENU, openMenu } from "../../../test/scenarios/manoeuvres/support.mjs";
import { drink, finishUse } from "../../../test/scenarios/objects/support.mjs";
import { begin, enter, hero, monster, switchOff } from "../../../test/scenarios/support.mjs";
import { potion } from "../../../test/table/cast/index.mjs";
import { atTable, figure } from "../measure.mjs";

export default () =>
  atTable(["GM", "Alice", "Bob"], {}, async seats => {
    const { GM, Alice, Bob } = seats;
    const ada = hero("Ada", "Alice", { items: [potion({ quantity: 3 })] });
    await seats.stage({ ada, bo: hero("Bo", "Bob"), ogre: monster("Ogre") });
    await enter(seats, { ada: 20, bo: 10, ogre: 5 });
    await begin(seats);

    async function count(task) {
      Object.assign(seats, { clicks: 0, writes: 0 });
      await task();
      return { clicks: seats.clicks, note: `writes: ${seats.writes}` };
    }

    async function tumble(target, defender) {
      await Alice.target(target);
      await Alice.dice(19);
      await (defender ?? GM).dice(2);
      const result = await count(async () => {
        await openMenu(Alice, "ada");
        await Alice.click(`${MENU} [data-hr=tumble-action]`);
        await defender?.click(".hr-card-window [data-hr=roll]");
      });
      if (!(await GM.run(() => ada.effects.contents[0]?.delete()))) throw new Error("The outcome was not applied");
      return result;
    }

    const drinkAs = cost =>
      count(async () => {
        await drink(Alice, "ada", "Potion of Healing");
        if (cost) await Alice.click(`#hearthrules-object [data-hr=${cost}]`);
        await finishUse(Alice);
      });

    const [players, npc] = [await tumble("bo", Bob), await tumble("ogre")];
    const [action, bonus] = [await drinkAs("action"), await drinkAs("bonus")];
    await switchOff(seats, "objectChoice", "fullPotions");
    const usual = await drinkAs();
    return [
      figure("Clicks for a contest between two players, applied", players.clicks, 4, "", players.note),
      figure("Clicks for a contest against an NPC, applied", npc.clicks, 2, "", npc.note),
      figure("Clicks more than usual for a potion, as an action", action.clicks - usual.clicks, 1, "", action.note),
      figure("Clicks more than usual for a potion, as a bonus action", bonus.clicks - usual.clicks, 1, "", bonus.note),
    ];
  });
