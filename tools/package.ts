// Makes the zip and the manifest that Foundry installs, in release/ or in the folder that is named.
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { strToU8, zipSync } from "fflate";

const manifest = JSON.parse(readFileSync("dist/module.json", "utf8")) as { version: string };

// Where a release will be downloaded from is known only to the repository that publishes it.
const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: repository } = process.env;
const url = server && repository && `${server}/${repository}`;
const addresses = url && {
  url,
  bugs: `${url}/issues`,
  manifest: `${url}/releases/latest/download/module.json`,
  download: `${url}/releases/download/v${manifest.version}/hearthrules.zip`,
};
const json = JSON.stringify({ ...manifest, ...addresses }, null, 2);

const files = readdirSync("dist", { recursive: true, encoding: "utf8" })
  .filter(path => statSync(`dist/${path}`).isFile())
  .map(path => [path.replaceAll("\\", "/"), readFileSync(`dist/${path}`)] as const);

const out = process.argv[2] ?? "release";
mkdirSync(out, { recursive: true });
writeFileSync(`${out}/module.json`, json);
writeFileSync(`${out}/hearthrules.zip`, zipSync({ ...Object.fromEntries(files), "module.json": strToU8(json) }));
console.log(`Wrote ${out}/hearthrules.zip and ${out}/module.json for version ${manifest.version}.`);
