// Links dist/ into a Foundry data folder.
import { existsSync, lstatSync, realpathSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";

function refuse(reason: string): never {
  console.error(reason);
  process.exit(1);
}

const given = process.argv[2] ?? refuse("Name Foundry's user data folder: npm run link -- path/to/FoundryVTT");
// npm runs scripts in the project's folder, but a relative path is meant from where it was typed.
const folder = resolve(process.env.INIT_CWD ?? ".", given);
const modules =
  [join(folder, "Data/modules"), join(folder, "modules")].find(existsSync) ??
  refuse(`${folder} is not Foundry's user data folder: it has no Data/modules.`);

const [dist, link] = [realpathSync("dist"), join(modules, "hearthrules")];
if (!lstatSync(link, { throwIfNoEntry: false })) symlinkSync(dist, link, "junction");
else if (!existsSync(link) || realpathSync(link) !== dist) refuse(`${link} exists already. Move it away first.`);
console.log(`${link} leads to ${dist}.`);
