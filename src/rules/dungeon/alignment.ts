// Reading an alignment, which a sheet keeps as free text.
export type Morals = "good" | "neutral" | "evil";

const wordsIn = (text: string): string[] =>
  text
    .toLowerCase()
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .match(/\p{L}+/gu) ?? [];

const BY_LETTER: Record<string, Morals> = { g: "good", n: "neutral", e: "evil" };
const NEUTRAL_WORDS = ["neutral", "lawful", "chaotic", "true", "typically"];

/**
 * Reads "Chaotic Good", "lawful-neutral" or "NE", and the nine `names` of the world's language, by keys such as "lg".
 * A blank, "any" or "unaligned" is "none", and all else is "unknown".
 */
export function moralsOf(alignment: string, names: Record<string, string> = {}): Morals | "none" | "unknown" {
  const words = wordsIn(alignment);
  const text = words.join(" ");
  if (!text || words.includes("any") || text === "unaligned") return "none";
  const key = Object.keys(names).find(short => wordsIn(names[short] ?? "").join(" ") === text) ?? text;
  const morals = /^([lnc][ge]|[lnct]?n)$/.test(key) && BY_LETTER[key.slice(-1)];
  if (morals) return morals;
  if (words.includes("good")) return "good";
  if (words.includes("evil")) return "evil";
  // Other languages have this word too, and "neutral gut" is good.
  return words.includes("neutral") && words.every(word => NEUTRAL_WORDS.includes(word)) ? "neutral" : "unknown";
}
