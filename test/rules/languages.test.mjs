import { describe, expect, test } from "vitest";
import { languages, stringsOf } from "../../tools/lang.ts";

const flatten = (strings, path = []) =>
  Object.entries(strings).flatMap(([key, value]) =>
    typeof value === "string" ? [[[...path, key].join("."), value]] : flatten(value, [...path, key]),
  );

const placeholdersIn = text => [...new Set(text.match(/{[^}]*}/g))].sort().join(" ");
const english = new Map(flatten(stringsOf("en")));

describe.each(languages().filter(language => language !== "en"))("%s", language => {
  const strings = new Map(flatten(stringsOf(language)));

  test("has a text for each English key, and no others", () => {
    const missing = [...english.keys()].filter(key => !strings.get(key)?.trim());
    const extra = [...strings.keys()].filter(key => !english.has(key));
    expect({ missing, extra }).toEqual({ missing: [], extra: [] });
  });

  test("has the same placeholders as English", () => {
    const differs = ([key, text]) => english.has(key) && placeholdersIn(text) !== placeholdersIn(english.get(key));
    expect([...strings].filter(differs)).toEqual([]);
  });

  test("gives no name to two units that one field takes", () => {
    for (const units of [
      ["day", "workweek"],
      ["pp", "gp", "ep", "sp", "cp"],
    ]) {
      const names = units.flatMap(unit => strings.get(`downtime.units.${unit}`).split(" "));
      expect(names).toEqual([...new Set(names)]);
    }
  });
});
