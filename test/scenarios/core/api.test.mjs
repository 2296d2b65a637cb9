import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { useTable } from "../../table/seats.mjs";

const seats = useTable(["GM", "Alice"]);
const read = path => readFileSync(path, "utf8");
const manual = read("docs/api.md");
const types = read(JSON.parse(read("package.json")).types);

/** Each function's path, such as ["rest", "open"]. */
const functions = () =>
  seats.GM.run(() =>
    Object.entries(game.modules.get("hearthrules").api).flatMap(([group, members]) =>
      typeof members === "function" ? [[group]] : Object.keys(members).map(name => [group, name]),
    ),
  );

test("every function of the API is named on the page that docs/api.md gives for it", async () => {
  const isDocumented = ([group, name = group]) => {
    const [, page] = manual.match(new RegExp(`\\| \`${group}\` .*\\((\\w+\\.md)`)) ?? [];
    return page ? new RegExp(`[\`.]${name}\\(`).test(read(`docs/${page}`)) : manual.includes(`api.${group}.${name}(`);
  };
  expect((await functions()).filter(path => !isDocumented(path))).toEqual([]);
});

test("the shipped types import nothing, and declare the very functions that the API has", async () => {
  const [declared] = types.match(/interface HearthrulesApi [^]*?\n}/);
  const names = [...declared.matchAll(/(\w+): \(/g)].map(([, name]) => name);
  expect(names.sort()).toEqual((await functions()).map(path => path.at(-1)).sort());
  expect(types).not.toMatch(/^import|from "/m);
});

test("docs/api.md lists the very hooks that are declared", () => {
  const hooksIn = text => new Set(text.match(/(?<=["`])hearthrules\.\w+(?=["`])/g));
  expect(hooksIn(manual)).toEqual(hooksIn(types));
});

test("a refusal rejects with its key, its words and a sentence", async () => {
  const refusal = await seats.Alice.run(() =>
    game.modules
      .get("hearthrules")
      .api.initiative.callGameNight()
      .catch(({ key, words, message }) => ({ key, words, message })),
  );
  expect(refusal).toEqual({ key: "core.gmOnly", words: {}, message: JSON.parse(read("lang/en/core.json")).gmOnly });
});
