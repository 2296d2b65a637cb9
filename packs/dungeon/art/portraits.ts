// The pictures of the deck's own creatures and items. Most reuse the emblem of their card.
import { clubs } from "./clubs.ts";
import { brand, fang, flumph, rune } from "./diamonds.ts";
import { at, bone, both, cut, gleam, hot, ink, line, oval, pale, rod, sym } from "./pen.ts";
import { spades } from "./spades.ts";

const horror = [
  ink(sym("M50 62L70 62L80 52L84 64L102 74L104 110L50 110")),
  both(ink("M66 26Q82 22 82 4Q94 30 70 42Z"), cut("M68 72Q86 70 96 84M66 82Q82 82 90 96")),
  bone(sym("M50 10Q70 14 71 34L72 62L50 80"), 2.4),
  ink(sym("M50 38L68 32L68 44L54 48L54 72L50 75")),
  both(hot("M53 41 65 37V42L53 45Z", 0), line("M60 54V64M65 52V60", 1.6)),
  gleam("M50 48V70", 2.4),
  line("M50 11V36"),
];

const snake = [
  rod("M14 82C30 98 84 92 80 74S30 72 30 50Q30 34 46 30", 10),
  bone("M42 22C54 12 74 18 82 26L62 32 76 42C62 48 42 42 42 22Z", 2),
  ink(oval(58, 24, 2.2)),
  pale("M76 28 74 36 71 29Z"),
  gleam("M64 34H84L90 30M84 34 89 39"),
  line("M26 48 34 50M32 63 37 57M46 70 48 62M62 73 64 66M74 86 70 80M54 93V85M36 92 38 84", 1.2),
];

const golem = [
  both(
    line("M68 28 84 18 88 6M82 19 94 20", 2.6),
    hot("M88 8Q80 2 88 -4Q94 2 88 8ZM92 20Q96 12 103 18Q98 24 92 20Z", 1),
  ),
  ink(sym("M50 24L60 24L74 6L78 36L90 54L80 56L86 70L66 74L58 92L50 96")),
  both(
    hot("M55 50 70 42 65 53Z", 0),
    cut("M72 18 68 32M54 30Q58 38 53 46M55 56 57 76M74 56Q68 62 66 70"),
    pale("M54 86 56 96 59 84Z"),
  ),
  bone(sym("M50 76L55 77L50 84"), 0),
];

const sized = (parts: string[] | undefined, scale = 1): string => at(50, 52, scale, (parts ?? []).join(""));

/** By file name: the suit whose colours it takes, and the drawing. */
export const PORTRAITS = {
  "toxic-zombie": ["C", sized(spades["8S"])],
  "skeleton-defender": ["S", sized(spades["10S"], 0.9)],
  "wight-lord": ["S", sized(spades.JS)],
  banshee: ["S", sized(spades.QS)],
  devourer: ["S", sized(spades.KS)],
  "vampire-lord": ["S", sized(spades.AS)],
  "kenku-assassin": ["C", sized(clubs["7C"])],
  "grave-snake": ["C", sized(snake, 0.85)],
  "helmed-horror": ["S", sized(horror)],
  flumph: ["D", sized([flumph], 0.85)],
  "tree-golem": ["C", sized(golem, 0.8)],
  rune: ["D", at(50, 50, 0.85, rune, 8)],
  "wooden-fang": ["D", at(50, 50, 0.8, fang, 12)],
  "brand-of-flames": ["D", at(50, 50, 0.9, brand, 24)],
} as const;
