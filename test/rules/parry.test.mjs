import { expect, test } from "vitest";
import { highestBlocked, oddsOf, opensRiposte, plainWay, rollBonus, weaponAC } from "../../src/rules/parry.ts";

test("PARRY-2: PB 3, a +1 weapon and Strength 16 give 17, which an attack of 17 hits", () => {
  expect(weaponAC(3, 1, 3)).toBe(17);
  expect(highestBlocked("stand", 17)).toBe(16);
});

test("PARRY-3: 19 and 17 block an attack of 17, and 16 does not", () => {
  expect([19, 17, 16].map(total => highestBlocked("roll", total) >= 17)).toEqual([true, true, false]);
  expect([rollBonus(17, false), rollBonus(17, true)]).toEqual([17, 7]);
});

test("PARRY-4: 22 against 16 opens a riposte, and 20 does not; standing never does", () => {
  expect([22, 21, 20].map(total => opensRiposte("roll", total, 16))).toEqual([true, true, false]);
  expect(opensRiposte("stand", 22, 16)).toBe(false);
});

test("the odds are the share of the twenty faces", () => {
  const share = holds => Array.from({ length: 20 }, (_, at) => at + 1).filter(holds).length / 20;
  for (const replacesTen of [false, true]) {
    for (let attack = 5; attack <= 40; attack++) {
      const bonus = rollBonus(17, replacesTen);
      expect(oddsOf(17, attack, replacesTen)).toEqual({
        stand: Number(attack < 17),
        roll: share(face => highestBlocked("roll", face + bonus) >= attack),
        riposte: share(face => opensRiposte("roll", face + bonus, attack)),
      });
    }
  }
});

test("there is a choice only between a sure block and a risky riposte", () => {
  expect([15, 22].map(attack => plainWay(oddsOf(17, attack, false)))).toEqual(["roll", "roll"]);
  expect([15, 17].map(attack => plainWay(oddsOf(17, attack, true)))).toEqual([undefined, "roll"]);
  expect(plainWay({ stand: 1, roll: 0.6, riposte: 0 })).toBe("stand");
});
