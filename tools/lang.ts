// The strings in lang/<code>/<feature>.json, joined into one file for each language.
import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";

export interface Strings {
  [key: string]: string | Strings;
}

export const languages = (): string[] => readdirSync("lang");

export function stringsOf(language: string): Strings {
  return Object.fromEntries(
    readdirSync(`lang/${language}`).map(file => [
      basename(file, ".json"),
      JSON.parse(readFileSync(`lang/${language}/${file}`, "utf8")) as Strings,
    ]),
  );
}

const english = stringsOf("en");

/** The English text of a key such as "harm.injuries.limp.name", for compendium content. */
export function text(key: string, data: Record<string, string | number> = {}): string {
  const found = key.split(".").reduce<Strings[string] | undefined>((node, part) => (node as Strings)?.[part], english);
  if (typeof found !== "string") throw new Error(`lang/en has no text for ${key}`);
  return found.replace(/{(\w+)}/g, (placeholder, name: string) => String(data[name] ?? placeholder));
}
