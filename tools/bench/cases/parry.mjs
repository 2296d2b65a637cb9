import { attack, brute, offer, verdicts } from "../../../test/scenarios/inspiration/cast.mjs";
import { fight } from "../../../test/scenarios/support.mjs";
import { character, weapon } from "../../../test/table/cast/index.mjs";
import { atTable, figure } from "../measure.mjs";

export default function parry() {
  return atTable(["GM", "Alice"], {}, async seats => {
    const actor = character({ items: [weapon(), weapon({ name: "Dagger" })] });
    await seats.stage({ hero: { actor, owner: "Alice" }, ogre: { actor: brute() } });
    await fight(seats, { ogre: 15, hero: 10 });
    await attack(seats.GM, [12]);
    await seats.GM.dice(15);
    seats.clicks = 0;
    await seats.Alice.click(offer("parry"));
    const { clicks } = seats;
    await seats.Alice.dice(15);
    await seats.Alice.click('[data-hr="riposte"]');
    if (String(await verdicts(seats.GM)) !== "miss,hit") throw new Error("The parry or the riposte was not made");
    return [figure("Clicks for a parry", clicks, 1), figure("Clicks for a riposte", seats.clicks - clicks, 1)];
  });
}
