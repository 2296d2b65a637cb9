import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

test("no two stylesheets define the same class at their top level", () => {
  const owners = new Map();
  for (const file of readdirSync("styles").filter(name => name.endsWith(".scss"))) {
    for (const [, name] of readFileSync(`styles/${file}`, "utf8").matchAll(/^\.([\w-]+)(?: \{|,)$/gm)) {
      owners.set(name, new Set(owners.get(name)).add(file));
    }
  }
  expect([...owners].filter(([, files]) => files.size > 1)).toEqual([]);
});
