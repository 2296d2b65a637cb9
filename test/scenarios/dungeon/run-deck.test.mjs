import { describe, expect, test } from "vitest";
import { CARDS } from "../../../packs/dungeon/cards.ts";
import { useTable } from "../../table/seats.mjs";
import {
  deal,
  enter,
  leaveRestsToTheSystem,
  MAP,
  news,
  PARTY,
  placesOf,
  playOut,
  putOnTop,
  saveOf,
} from "./run-support.mjs";

/** What the chat says of each card, with two characters who take the first button every time. */
// prettier-ignore
const TOLD = {
  "2S": /Zombie ?× 4/, "3S": /Swarm of Bats ?× 2/, "4S": /Giant Rat ?× [2-8]/, "5S": /Wraith ?× 2.*Specter ?× [1-6]/,
  "6S": /Skeleton riding Warhorse Skeleton ?× 4/, "7S": /Ghoul ?× 4.*Giant Bat ?× 2/, "8S": /Zombie ?× \d+/,
  "9S": /Vampire Spawn ?× [3-6].*An ambush of/, "10S": /Defender ?× [2-6]/, JS: /Wight Lord riding Hydra ?× 1.*Zombie ?× 2/,
  QS: /Banshee ?× 1/, KS: /Devourer ?× 1.*Zombie ?× 2/, AS: /Vampire Lord ?× 1/,
  "2C": /edge around|Takes \d+ damage/, "3C": /^$|one side|Fights the rest/, "4C": /^$|next initiative/,
  "5C": /runes go out/, "6C": /pew is empty|Ghost ?× 3/, "7C": /(attack|critical).*Mira.*Kenku/, "8C": /Short Rest is discarded/,
  "9C": /Draws 2.*Across/, "10C": /Strength of 50/, JC: /Helmed Horror ?× 1.*(destroyed|shuffled back)/,
  QC: /discarded|short rest/, KC: /Zombie.*won.*Swarm of Bats.*won/, AC: /runes go out.*Strength of 50/,
  "2H": /takes a short/, "3H": /takes a short/, "4H": /inspiration.*takes a short/, "5H": /keeps|takes a short/,
  "6H": /keeps|takes a short/, "7H": /keeps|takes a short/, "8H": /keeps/, "9H": /keeps/, "10H": /keeps/, JH: /takes a long/,
  QH: /inspiration.*takes a long/, KH: /keeps|takes a long/, AH: /keeps/,
  "2D": /Randal ?Gains \d+ gp.*Mira ?Gains \d+ gp.*inspiration/, "3D": /\+1 ?Found/, "4D": /Healing.*Found: [2-5]/,
  "5D": /Found.*Found/, "6D": /Found.*Found/, "7D": /Scroll.*Scroll/, "8D": /Fang ?Found: [3-6]/, "9D": /Found.*Found.*inspiration/,
  "10D": /flumph|chimney/, JD: /survivor is.*Now follows/, QD: /Found: 1/, KD: /(Found.*){6}goods worth \d+,000 gp.*inspiration/,
  AD: /Found.*inspiration/, joker: /gains a level/,
};
const DRAWN = { "8C": ["2H"], QC: ["2H"], KC: ["2S", "3S"], AC: ["5C", "10C"] };

const seats = useTable(["GM"]);

describe.each(["modern", "legacy"])("under the %s rules", version => {
  test.each(["S", "C", "H", "D", "r"])("DECK-10 every card that ends in %s is played to its end", async suit => {
    await seats.GM.run(value => game.settings.set("dnd5e", "rulesVersion", value), version);
    await leaveRestsToTheSystem(seats);
    await seats.stage(PARTY);
    await deal(seats, { inspiration: false, keepOpen: false });
    const dealt = JSON.stringify(await saveOf(seats));

    for (const { code, text } of CARDS.filter(card => card.code.endsWith(suit))) {
      await seats.GM.run(async json => {
        await ChatMessage.deleteDocuments([], { deleteAll: true });
        await game.settings.set("hearthrules", "dungeonRun", json);
      }, dealt);
      await enter(seats, code);
      if (code !== "joker") expect(await seats.GM.text('#chat [data-card="dungeon.room"]')).toContain(text);
      if (DRAWN[code]) await putOnTop(seats, ...DRAWN[code]);
      await playOut(seats);
      expect(await news(seats.GM), `after ${code}`).toMatch(TOLD[code]);

      const items = () =>
        seats.GM.read(() =>
          [randal, mira].flatMap(actor => actor.items.map(item => item.system.quantity ?? 0)).reduce((a, b) => a + b),
        );
      const [before, { run }] = [await items(), await saveOf(seats)];
      for (const { id } of run.spoils) await seats.GM.click(`${MAP} [data-row="${id}"] [data-hr=take]`);
      expect(await items(), `after ${code}`).toBe(run.spoils.reduce((sum, { count }) => sum + count, before));
      if (suit === "S") expect(await news(seats.GM), `after ${code}`).toMatch(/The fight is won\..*(Found|Gains)/);
      if (suit === "D") expect(run.hand, `after ${code}`).toHaveLength(1);
      expect(new Set(placesOf(run)).size + placesOf(run).length, `after ${code}`).toBe(2 * 54);
      expect(await seats.GM.read(() => [game.combats.size, canvas.scene.tokens.size]), `after ${code}`).toEqual([0, 2]);
      expect(await seats.GM.notices(), `after ${code}`).toEqual([]);
    }
  });
});
