import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";

const TABLE_DIR = fileURLToPath(new URL("..", import.meta.url));
const installed = name => dirname(createRequire(import.meta.url).resolve(`${name}/package.json`));

/** Which folder each served path prefix leads to. Core's own templates and strings are at the top. */
export function mountsFor(packages) {
  return [
    ...packages.filter(({ folder }) => folder).map(({ manifest, folder }) => [`${manifest.root}/`, folder]),
    ["vendor/handlebars/", installed("handlebars")],
    ["vendor/fontawesome/", installed("@fortawesome/fontawesome-free")],
    ["rig/", TABLE_DIR],
    ["", join(TABLE_DIR, "core", "assets")],
  ];
}

/** The file that a served path stands for, or null. */
export function findFile(mounts, servedPath) {
  const path = servedPath.replace(/^\/+/, "");
  const [prefix, folder] = mounts.find(([candidate]) => path.startsWith(candidate));
  const file = resolve(folder, path.slice(prefix.length));
  return file.startsWith(resolve(folder) + sep) && existsSync(file) ? file : null;
}
