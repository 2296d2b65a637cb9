import { heirloomTools, hero, monster } from "../../../test/scenarios/heirlooms/support.mjs";
import { atTable, figure } from "../measure.mjs";

export default function heirlooms() {
  return atTable(["GM", "Alice"], {}, async seats => {
    const { give, setLevel, passDays } = heirloomTools(seats);
    const writesOf = async task => {
      seats.writes = 0;
      await task();
      return seats.writes - 1;
    };
    await seats.stage({ dagna: hero(9), orc: monster("humanoid", "Orc") });
    await give("dagna");
    return [
      figure("An heirloom gains a rung: writes, with its card", await writesOf(() => setLevel("dagna", 10)), 2),
      figure("A day passes with no heirloom use due: writes", await writesOf(() => passDays(1)), 0),
    ];
  });
}
