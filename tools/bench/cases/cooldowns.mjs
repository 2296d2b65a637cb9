import { character, spell } from "../../../test/table/cast/index.mjs";
import { atTable, figure } from "../measure.mjs";

const SPELLS = ["Sleep", "Grease", "Web", "Blur", "Slow"];

export default function cooldowns() {
  return atTable(["GM"], { settings: { "hearthrules.cooldowns": true } }, async seats => {
    const items = SPELLS.map(name => spell({ name }));
    await seats.stage({ wizard: { actor: character({ class: "wizard", items }) } });
    await seats.GM.run(async () => {
      await TokenDocument.createCombatants([tokenOf("wizard")]);
      await tokenOf("wizard").combatant.update({ initiative: 10 });
      await game.combat.startCombat();
    });
    seats.clicks = 0;
    for (const name of SPELLS) {
      await seats.GM.run(it => void activityOf(wizard, it).use(), name);
      await seats.GM.click('[data-hr="cooldown"]');
    }
    seats.writes = 0;
    await seats.GM.run(() => void game.combat.nextRound());
    return [
      figure("Clicks in the casting dialog to cast on cooldown", seats.clicks / SPELLS.length, 1),
      figure("Five spells roll to recharge: writes, with the card", seats.writes - 1, 2),
    ];
  });
}
