import { crescent, DROP, flame, floor, hill, PIPS, sparks } from "./motifs.ts";
import { around, at, bone, both, box, cut, far, gleam, hot, ink, line, oval, pale, repeat, rod, sym } from "./pen.ts";

const mushroom =
  bone(sym("M50 44L58 44Q56 76 64 98L50 100"), 3) +
  hot(sym("M50 8C74 8 92 30 94 48Q72 56 50 56"), 3) +
  pale(oval(36, 26, 7, 5) + oval(64, 24, 5, 4) + oval(54, 42, 6, 4.5) + oval(22, 42, 4, 3) + oval(79, 41, 4.5, 3.5));

const pine = far(sym("M50 0L66 30L58 30L76 60L64 60L84 92L54 92L54 110L50 110"));
const heart = hot(PIPS.H, 5);

export const hearts: Record<string, string[]> = {
  "2H": [
    at(50, 26, 0.56, around(12, line("M50 2V14", 2.2))),
    bone("M39 84V46Q50 50 61 44V84Z"),
    line("M39 52Q44 52 44 62Q47 66 48 60Q48 52 54 54Q57 60 61 52M50 47V40", 1.2),
    at(50, 26, 0.34, flame),
    line(oval(81, 80, 7), 3),
    ink(sym("M50 78L65 78L63 86L80 86Q74 96 58 96L60 100L50 100")),
    cut("M28 89Q36 93 46 93"),
    ink(box(-10, 98, 120, 12)),
  ],
  "3H": [
    both(rod("M50 24C52 2 74 6 78 56", 1.8), rod("M62 38Q68 42 68 56", 1.4), at(86, 40, 0.08, bone(DROP, 12))),
    ink(sym("M50 14L54 22L52 30L66 32Q64 42 54 44L54 62L50 62")),
    bone(oval(50, 60, 38, 5)),
    ink(sym("M50 63L90 60C86 76 68 80 57 81L56 88L70 96L70 104L50 104")),
    both(cut("M60 66 57 77M71 65 64 76M81 64 73 73", 0.9)),
    at(50, 71, 0.1, heart),
    floor,
  ],
  "4H": [
    repeat(6, i => line(`M${33 + i * 7} ${18 + i * 2.2}V${88 - i * 9}`, 1)),
    ink(
      "M22 96V22C14 14 22 2 32 6C48 10 52 28 68 24C78 20 86 26 84 36L44 96H56V102H16V96ZM29 86 33 86 73 33C52 40 46 20 29 18Z",
    ).replace("<path", '<path fill-rule="evenodd"'),
    gleam("M25.5 28V88M78 36 42 88M34 12C46 16 52 32 68 29", 1),
    hot(oval(26, 13, 3), 0),
    ink(oval(74, 80, 4, 3) + oval(88, 76, 4, 3) + "M76.5 80V60L92 55V76H90.4V61L78 65V80Z"),
    sparks([64, 10, 14], [9, 52, 12]),
  ],
  "5H": [
    ink("M22 104 32 76H68L78 104H68L64 94H36L32 104Z"),
    ink(oval(50, 48, 38)),
    bone(oval(50, 48, 30)),
    line("M30 26V70M43 19V77M57 19V77M70 26V70", 1),
    at(50, 48, 0.68, around(12, pale(oval(50, 0, 1.8)))),
    at(50, 38, 0.22, heart),
    ink("M44 56H56V60H53V64H56V74H47V68H44V64H47V60H44Z"),
    at(51.5, 85, 0.12, hot(DROP, 0)),
  ],
  "6H": [
    at(50, 24, 0.56, around(12, line("M50 2V12", 2.2))),
    at(50, 25, 0.3, heart),
    ink(sym("M50 56L92 54L98 90L58 92L50 96")),
    both(
      bone("M50 54Q66 42 86 48L92 84Q68 78 50 90Z"),
      line("M56 58Q68 51 81 54M56 65Q68 58 82 61M56 72Q68 65 83 68M56 79Q64 74 73 74", 1.1),
    ),
    hot("M47 88H53V103L50 99 47 103Z", 1),
  ],
  "7H": [
    at(48, 48, 0.82, mushroom, -4),
    at(17, 76, 0.36, mushroom, -16),
    at(82, 72, 0.42, mushroom, 14),
    hill,
    line("M34 90Q33 82 29 78M36 90Q38 84 37 78M66 90Q64 84 66 79", 1.4),
    sparks([12, 46, 10], [88, 38, 12], [70, 10, 8]),
  ],
  "8H": [
    at(50, 56, 1, both(line("M80 50H96M78 34 91 26M78 66 91 74", 1.8))),
    line(oval(50, 8, 7), 2.8),
    ink(sym("M50 14L56 16L60 24L76 34L76 38L72 38L68 84L74 88L74 94L50 94")),
    bone(sym("M50 39L66 39L63 82L50 82"), 0),
    at(50, 60, 0.32, flame),
    line("M40 38 41 84M60 38 59 84", 1.6),
    ink(box(45, 75, 10, 8)),
    gleam("M34 33H66M32 90H68", 1.2),
  ],
  "9H": [
    at(
      50,
      52,
      1.04,
      [
        at(50, 22, 0.5, ink(PIPS.H)),
        at(50, 21, 0.28, hot(PIPS.H, 0)),
        ink(sym("M50 40L58 44L54 48L57 51L53.5 54L53.5 96L50 100")),
        ink("M52 72H72V78H65V82H70V87H65V90H72V95H52Z"),
        cut("M49 56V92M30 12Q32 4 40 4"),
      ].join(""),
      -24,
    ),
    sparks([82, 44, 18], [20, 74, 14], [72, 20, 9]),
  ],
  "10H": [
    bone(sym("M50 16L68 16C70 38 54 44 53 53C54 62 70 68 68 90L50 90")),
    hot(sym("M50 33L63 31C60 41 52 45 50.5 54L50.5 74Q62 78 66 89L50 89"), 0),
    ink(sym("M50 4L56 9L80 9L80 16L50 16")),
    ink(box(20, 90, 60, 8)),
    both(
      line("M75 16V90", 3),
      ink(oval(75, 53, 3.4, 5) + "M78 46Q90 44 100 28Q102 42 94 46Q98 48 90 54Q92 58 78 60Z"),
      cut("M81 51Q90 48 96 39", 0.7),
    ),
    gleam("M24 12.5H76M24 94H76", 1),
  ],
  JH: [
    ink(sym("M50 -20L66 -20L72 24L94 24L94 32L88 34L88 104L50 104")),
    both(cut("M50 29H90M78 48H88M78 64H88M78 80H88M50 14H68M58 14V24M50 4H66", 0.7)),
    far(sym("M50 40Q76 42 76 60L76 94L50 94")),
    at(37, 74, 0.3, flame, -12),
    at(63, 74, 0.3, flame, 12),
    at(50, 66, 0.48, flame),
    line("M32 92 68 85M32 85 68 92", 5),
    floor,
  ],
  QH: [
    at(
      50,
      47,
      1,
      [
        ink(oval(50, 50, 44)),
        around(8, bone(sym("M50 10Q60 17 58 26L52.5 38L50 38"), 0) + hot(oval(50, 23, 3, 5), 0)),
        at(50, 50, 1, around(8, hot(oval(50, 13, 3.4), 0)), 22.5),
        at(50, 51, 0.18, hot(PIPS.H, 0)),
      ].join(""),
    ),
    ink(sym("M50 88L72 88L80 104L50 104")),
    gleam("M30 96H70", 1),
  ],
  KH: [
    at(68, 14, 0.22, crescent),
    at(10, 64, 0.5, pine),
    at(91, 66, 0.46, pine),
    line("M44 16 53 32M56 16 47 32", 2.2),
    ink(sym("M50 26Q64 64 90 92L50 92")),
    hot(sym("M50 52Q54 76 66 90L50 90"), 0),
    both(
      bone("M50 52Q54 76 66 90L71 78Q58 70 50 52Z", 0),
      cut("M74 84 77 81 80 87M56 52 60 52 60 58M63 63 67 63 67 69", 0.9),
    ),
    hill,
    sparks([30, 24, 11], [22, 42, 7], [76, 38, 8]),
  ],
  AH: [
    at(50, 50, 0.98, around(16, line("M50 2V11", 1.5))),
    at(50, 26, 0.46, flame),
    at(50, 58, 0.52, ink(PIPS.H)),
    at(50, 57, 0.4, hot(PIPS.H, 0)),
    cut("M35 50Q36 43 42 44", 1.6),
    both(
      ink("M52 104V94Q54 86 64 80L72 70Q76 69 75 74L71 82Q80 76 83 58Q87 54 88 60Q88 84 72 96V104Z"),
      cut("M66 88Q78 84 83 72", 0.7),
    ),
  ],
};
