// Shapes that several emblems share.
import { at, bone, both, box, cut, gold, hot, ink, line, oval, pale, sym } from "./pen.ts";

export const PIPS = {
  S: sym("M50 2C62 24 92 38 92 60C92 80 66 86 54 70Q56 88 68 98L50 98"),
  C: `${oval(50, 25, 22)}${oval(25, 60, 22)}${oval(75, 60, 22)}M43 40Q50 84 32 98H68Q50 84 57 40Z`,
  H: sym("M50 26C58 0 96 2 96 34C96 60 64 74 50 97"),
  D: sym("M50 0Q66 28 90 50Q66 72 50 100"),
  joker: sym("M50 0L62 35L99 36L70 58L80 95L50 73"),
};

export const skull =
  bone(sym("M50 8C70 8 84 22 84 42C84 52 80 56 81 62C81 68 74 70 69 71L68 86C62 92 56 93 50 93"), 3.5) +
  both(ink("M55 48C62 43 72 39 76 46C78 57 68 61 61 58C57 56 55 52 55 48Z"), line("M77 63 70 65", 2)) +
  ink(sym("M50 56L56 70L50 67")) +
  line("M33 79Q50 84 67 79M39 75V87M46 76V89M54 76V89M61 75V87M58 9 55 18 60 24 57 30", 2.2);

export const bat =
  ink(
    sym(
      "M50 42L54 42L58 31L61 46C69 44 76 36 80 24C91 31 98 44 100 60C94 52 88 53 85 62C80 55 74 56 71 65C65 60 59 63 57 70L50 79",
    ),
  ) + both(hot("M51.5 50 57 46.5 55.5 52Z", 0), cut("M80 30Q85 42 85 55M79 31Q76 46 72 58", 0.7));

export const FLAME =
  "M50 5C54 25 76 38 76 64C76 82 64 94 50 94C36 94 24 82 24 66C24 54 31 48 34 38C37 44 39 48 42 50C46 38 42 20 50 5Z";
export const flame = hot(FLAME, 4) + at(50, 72, 0.45, pale(FLAME));

export const DROP = sym("M50 5C58 30 76 46 76 66C76 84 62 94 50 94");
const SPARK = sym("M50 0Q54 46 100 50Q54 54 50 100");

/** Glints, each as x, y and size. */
export const sparks = (...places: [number, number, number][]): string =>
  places.map(([x, y, size]) => at(x, y, size / 100, bone(SPARK, 5))).join("");

export const moon = (x: number, y: number, radius: number): string => bone(oval(x, y, radius), 1);
export const crescent = bone("M62 6A45 45 0 1 0 92 66A36 36 0 0 1 62 6Z", 4);

export const hill = ink("M-10 96Q20 85 50 88T110 93V110H-10Z");
export const floor =
  ink(box(-10, 92, 120, 18)) + cut("M-10 96H110M8 96 2 104M36 96 34 104M64 96 66 104M92 96 98 104", 0.5);

export const coin = (x: number, y: number): string => gold(oval(x, y, 5.5, 3), 1.1);

export const sword =
  bone(sym("M50 0L56 10L55 68L50 68")) +
  line("M50 10V66", 1) +
  ink(sym("M50 67L64 67L70 62L69 72L53 74L53 90L50 90")) +
  hot(oval(50, 93, 4.5)) +
  hot(oval(50, 70, 2.5), 0);

export const castle =
  ink(
    sym(
      "M50 2L59 30L57 30L57 48L62 48L62 44L66 44L66 48L68 48L68 40L66 40L74 18L82 40L80 40L80 64L84 64L84 56L88 56L88 60L91 60L91 56L95 56L95 86L110 96L110 112L50 112",
    ),
  ) +
  hot(sym("M50 72Q57 76 57 84L57 96L50 96"), 0) +
  line("M46.5 75V96M50 72V96M53.5 75V96M43 82H57M43 89H57", 1) +
  hot(sym("M50 33Q52.5 35 52.5 38L52.5 44L50 44"), 0) +
  both(hot("M72 55V49Q74 44 76 49V55ZM87.5 73V68Q89 65 90.5 68V73ZM62 67V62Q63.5 59 65 62V67Z", 0));
