import { coin, crescent, flame, floor, hill, PIPS, skull, sparks, sword } from "./motifs.ts";
import {
  around,
  at,
  bone,
  both,
  box,
  cut,
  far,
  gleam,
  gold,
  hot,
  ink,
  line,
  oval,
  pale,
  repeat,
  rod,
  sym,
} from "./pen.ts";

const FLASK = sym("M50 14L60 14L58 20L58 40C74 44 82 56 82 68C82 86 66 96 50 96");

const potion =
  ink(box(43, 3, 14, 12)) +
  bone(FLASK, 3) +
  hot("M23 60Q36 54 50 60T77 60C82 80 66 92 50 92S18 80 23 60Z", 0) +
  cut("M50 67V85M41 76H59", 4.5) +
  line("M40 28H60M40 33H60", 2);

const scroll = (sign: string): string =>
  bone("M26 14H74V86H26Z", 2.6) + rod("M22 13H78M22 87H78", 7) + line(sign, 7) + gleam(sign, 3.6);

export const rune = scroll("M50 28 62 44 50 58 38 44ZM50 58V72M40 68H60");
export const fang =
  bone("M30 10Q50 0 70 12C76 44 66 76 36 98C46 66 28 44 30 10Z", 4) +
  line("M42 14C42 40 56 52 50 76M56 14Q62 34 60 50", 2);

export const brand = [
  at(30, 38, 0.44, flame, -24),
  at(70, 38, 0.44, flame, 24),
  at(50, 24, 0.78, flame),
  ink(sym("M50 18C60 18 63 26 61 38L54 76L54 94L57 100L50 103")),
  repeat(4, i =>
    repeat(3, j => at(42.5 + i + j * (7.5 - i), 34 + i * 11 - j * 3, 0.1, cut(oval(50, 50, 42, 24), 16), -22)),
  ),
  repeat(4, i => line(oval(60 + i * 4, 66 + i * 6, 2.4, 3.6), 1.6)),
  gleam("M46 84 54 82M46 89 54 87M46 94 54 92", 1.2),
].join("");

export const flumph = [
  both(
    rod("M54 50C52 64 60 72 54 90", 2.4),
    rod("M63 50C64 62 74 68 68 84Q66 92 72 94", 2.4),
    rod("M72 48C80 56 88 62 84 76", 2.4),
    line("M57 30Q58 20 64 14", 3.4),
    bone(oval(65, 12, 7.5)),
    ink(oval(63.5, 13, 3.4)),
    pale(oval(62.5, 11.5, 1.1)),
  ),
  ink(sym("M50 26C70 26 86 34 86 44C86 52 66 55 50 55")),
  gleam("M20 45Q50 55 80 45", 1.4),
  cut("M44 40q3 -3 6 0t6 0", 1.4),
  both(hot(oval(66, 38, 3, 1.8), 0)),
].join("");

export const diamonds: Record<string, string[]> = {
  "2D": [
    ink("M18 54 12 30Q16 16 30 16H70Q84 16 88 30L82 54Z"),
    gleam("M18 31H82M30 19 28 31M70 19 72 31", 1.6),
    gold("M20 58Q30 42 40 44Q50 34 60 44Q72 42 80 58Z"),
    [coin(36, 51), coin(50, 45), coin(64, 51), coin(50, 54)].join(""),
    ink(box(15, 56, 70, 38)),
    both(gleam("M72 58V92M50 60H82V90H50", 1.6)),
    bone(sym("M50 58L57 58L57 72L50 78"), 1),
    ink(oval(50, 66, 2.2) + "M49 66H51L52 73H48Z"),
    floor,
    [coin(10, 93), coin(88, 94), coin(78, 98)].join(""),
    sparks([30, 40, 14], [72, 38, 11], [50, 6, 12]),
  ],
  "3D": [
    at(50, 44, 0.94, sword, 180),
    at(
      50,
      70,
      1,
      [
        bone(box(14, 30, 72, 44), 2.2),
        line("M14 30 50 56 86 30M14 74 40 49M86 74 60 49", 1.3),
        ink("M47 58 38 80 44 78 47 83 50 62 54 83 57 78 63 80 53 58Z"),
        hot(oval(50, 55, 8.5)),
        at(50, 55, 0.11, skull),
      ].join(""),
      -7,
    ),
    sparks([74, 32, 15], [26, 38, 10]),
  ],
  "4D": [
    at(17, 74, 0.42, potion, -8),
    at(83, 74, 0.42, potion, 8),
    at(50, 50, 0.9, potion),
    floor,
    sparks([76, 28, 15], [24, 34, 11]),
  ],
  "5D": [
    at(32, 48, 0.7, scroll("M38 30Q70 34 50 50T62 70M38 60H42"), -12),
    at(67, 62, 0.7, rune, 10),
    sparks([68, 16, 16], [20, 90, 12]),
  ],
  "6D": [
    rod("M34 30C34 6 62 8 72 24S84 44 82 62", 3),
    bone(sym("M50 24L56 24L56 40C68 44 72 52 72 58C72 72 60 76 50 76"), 2).replace(
      "<path",
      '<path transform="translate(-16)"',
    ),
    hot("M15 56H53C54 68 44 73 34 73S14 68 15 56Z", 0),
    pale(oval(28, 63, 2.4) + oval(39, 66, 1.6)),
    line(oval(36, 49, 2) + oval(32, 42, 1.3), 1),
    line("M14 74H54M18 74 12 94M50 74 56 94", 2.6),
    at(34, 85, 0.17, flame),
    bone("M77 64H87V72L96 92H68L77 72Z"),
    hot("M74 82H90L94 91H70Z", 0),
    floor,
    sparks([58, 36, 12]),
  ],
  "7D": [
    ink("M26 66C36 48 38 22 52 8Q66 0 80 18Q68 12 63 20C64 38 68 52 74 66Q90 68 96 74C76 84 24 84 4 74Q12 68 26 66Z"),
    hot("M28 60Q50 68 72 60L74 67Q50 75 25 67Z", 0),
    at(50, 42, 0.17, crescent),
    at(55, 22, 0.07, pale(PIPS.joker)),
    at(61, 55, 0.06, pale(PIPS.joker)),
    bone("M20 84H82Q78 89 82 94H20Q14 89 20 84Z"),
    line("M24 89H74", 0.8),
    ink(box(-10, 95, 120, 14)),
    sparks([22, 36, 15], [84, 44, 12], [33, 16, 8]),
  ],
  "8D": [
    at(32, 28, 0.32, fang, 150),
    at(68, 28, 0.32, fang, 205),
    at(50, 20, 0.38, fang, 178),
    ink(sym("M50 38L60 34L72 38L62 50C80 58 88 74 84 88Q80 100 50 100")),
    rod("M38 50Q50 55 62 50M60 52Q72 50 78 58", 1.6),
    hot(sym("M50 74C56 74 58 80 62 84C64 92 54 90 50 89"), 0),
    both(hot(oval(55, 66, 3.2, 5) + oval(64, 74, 3, 4.4), 0)),
    cut("M30 62Q20 74 22 88"),
  ],
  "9D": [
    ink(box(-10, -30, 120, 140)),
    cut(
      "M-10 12H110M-10 30H110M-10 48H110M-10 66H110M-10 84H110M40 -6V12M66 12V30M24 12V30M8 30V48M92 30V48M14 66V84M88 66V84M30 84V104M70 84V104",
      0.5,
    ),
    far(sym("M50 12Q80 24 80 48L80 86L50 86")),
    at(50, 52, 0.56, around(12, cut("M50 0V12", 2))),
    line(oval(50, 66, 13), 7),
    cut(oval(50, 66, 13), 4),
    at(50, 43, 0.32, hot(sym("M50 8L76 8L98 38L50 96"), 5) + cut("M8 38H92M32 38 50 86 68 38 50 12Z", 3)),
    bone("M14 86H86L90 92H10Z", 1),
    sparks([68, 30, 14]),
  ],
  "10D": [at(50, 54, 1, flumph), line("M8 36 4 40 8 44M92 36 96 40 92 44", 1.2)],
  JD: [
    far("M-10 96 12 58 26 74 44 46 70 78 88 60 110 96Z"),
    at(80, 36, 0.4, around(10, line("M50 0V14", 3))),
    line("M67 96V20Q68 8 78 12Q81 14 80 24", 2.4),
    at(80, 36, 0.24, ink(sym("M50 0L76 22L70 86L76 96L50 96")) + gold(box(35, 28, 30, 52), 0)),
    hot("M36 36C26 44 22 66 10 76L22 78 20 86 40 80Z"),
    ink("M36 35H51L57 46 68 44V51L54 54 53 60 56 72 52 72 55 88 61 93H48L44 74 38 90 42 93H30L34 72H30L35 56Z"),
    bone("M38 22H51L53 28 50 29Q50 36 44 36Q38 34 38 22Z", 1.3),
    ink("M26 25 36 19Q38 8 47 10L52 19 61 21Q44 26 26 25Z" + oval(47.5, 27, 1)),
    hot("M39 16Q30 6 22 10Q28 18 39 18Z", 1),
    gleam("M35 58H53M38 38 51 56", 1.4),
    hill,
    at(11, 89, 0.19, skull, -14),
    at(76, 91, 0.19, skull, 6),
    at(91, 86, 0.19, skull, 14),
  ],
  QD: [at(50, 52, 1, brand, 14), sparks([16, 60, 11], [86, 62, 9])],
  KD: [
    ink("M-10 104Q8 68 30 66Q50 52 70 66Q92 68 110 104Z"),
    repeat(4, row => repeat(4 + row, i => coin(50 + (i - (3 + row) / 2) * 14.5, 72 + row * 8 + (i % 2) * 2))),
    gold(sym("M50 14L59 38L70 22L73 42L86 30L77 64L50 66"), 2.2),
    line("M25 55Q50 60 75 55", 1.4),
    both(hot(oval(70, 20, 3.4) + oval(87, 28, 3.4) + oval(65, 48, 2.6))),
    hot(oval(50, 11, 4)),
    at(50, 45, 0.16, hot(PIPS.D, 7)),
    sparks([10, 58, 13], [91, 58, 11]),
  ],
  AD: [
    at(50, 38, 0.92, around(12, hot("M45 22 50 2 55 22Z", 1)) + bone(oval(50, 50, 27))),
    at(50, 46, 0.92, sword, 180),
    ink("M8 104 16 88 30 84 36 76H64L72 86 86 88 94 104Z"),
    cut("M50 77 46 86 52 92 49 102M30 86 34 96M72 88 68 98", 0.9),
  ],
};

export const jokers: Record<string, string[]> = {
  joker1: [
    ink("M-10 104V94H10V84H24V74H38V64H52V54H66V44H110V104Z"),
    cut("M10 94H110M24 84H110M38 74H110M52 64H110M66 54H110", 0.5),
    line("M76 44V14", 1.8),
    hot("M76 14 94 19 86 23 95 28H76Z"),
    at(42, 26, 0.42, bone(PIPS.joker, 4)),
    sparks([16, 54, 14], [62, 4, 10]),
  ],
  joker2: [
    hot(sym("M50 76L74 74L86 92L68 86L62 100L54 90L50 104")),
    at(50, 66, 0.5, skull),
    both(ink("M50 54C54 30 80 14 92 46C82 36 74 42 69 56Z"), bone(oval(92, 51, 4.6))),
    hot("M38 52C38 30 42 12 62 8C56 20 62 34 62 52Z"),
    bone(oval(66, 8, 4.6)),
    bone("M30 50Q50 44 70 50V57Q50 51 30 57Z"),
  ],
};
