// Makes dist/, the folder that Foundry loads.
import { cpSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { compileString } from "sass";
import { build } from "vite";
import manifest from "../module.json" with { type: "json" };
import project from "../package.json" with { type: "json" };
import { defaultExportsIn } from "./discover.ts";
import { languages, stringsOf } from "./lang.ts";
import { compile, manifestEntry } from "./packs/compile.ts";
import type { Pack } from "./packs/define.ts";

function write(path: string, content: string): void {
  mkdirSync(dirname(`dist/${path}`), { recursive: true });
  writeFileSync(`dist/${path}`, content);
}

/** The shared styles come first, so that a feature can refine them. */
function stylesheet(): string {
  const features = readdirSync("styles").filter(file => file.endsWith(".scss") && file !== "core.scss");
  const source = ["core.scss", ...features].map(file => `@use "${file}";`).join("\n");
  return compileString(source, { loadPaths: ["styles"], style: "compressed", charset: false }).css;
}

/** A language's name in that language, which says so if a machine translated it. */
function nameOf(lang: string): string {
  const name = new Intl.DisplayNames(lang, { type: "language" }).of(lang) ?? lang;
  const { machine } = stringsOf(lang).settings as { machine: { name: string } };
  const capitalised = name.charAt(0).toUpperCase() + name.slice(1);
  return lang === "en" ? name : machine.name.replace("{language}", capitalised);
}

await build();
write("hearthrules.css", stylesheet());
for (const path of ["templates", "LICENSE", "README.md"]) cpSync(path, `dist/${path}`, { recursive: true });
cpSync("src/api.ts", project.types);
for (const lang of languages()) write(`lang/${lang}.json`, JSON.stringify({ HEARTHRULES: stringsOf(lang) }));

const packs = await defaultExportsIn<Pack>("packs");
for (const pack of packs) {
  await compile(pack, `dist/packs/${pack.name}`);
  for (const [path, content] of Object.entries(pack.assets ?? {})) write(path, content);
}

const built = {
  ...manifest,
  version: project.version,
  languages: languages().map(lang => ({
    lang,
    name: nameOf(lang),
    path: `lang/${lang}.json`,
  })),
  packs: packs.map(manifestEntry),
  packFolders: [{ name: manifest.title, sorting: "a", color: "#7a3b1d", packs: packs.map(pack => pack.name) }],
};
write("module.json", JSON.stringify(built, null, 2));
