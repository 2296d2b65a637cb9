import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { Pack } from "./pack.mjs";

/** Read a system or module folder: its manifest and its packs. */
export async function loadPackage(type, directory) {
  const folder = resolve(directory);
  const manifest = JSON.parse(readFileSync(join(folder, `${type}.json`), "utf8"));
  const packs = [];
  for (const config of manifest.packs ?? []) {
    const places = [config.path ?? `packs/${config.name}`, `packs/_source/${config.name}`];
    const path = places.map(place => join(folder, place)).find(existsSync);
    if (!path) throw new Error(`${manifest.id} has no folder for its pack "${config.name}"`);
    const metadata = {
      flags: {},
      ...config,
      id: `${manifest.id}.${config.name}`,
      packageName: manifest.id,
      packageType: type,
    };
    packs.push({ metadata, content: await Pack.open(path, config.type) });
  }
  return { folder, packs, manifest: { ...manifest, type, root: `${type}s/${manifest.id}` } };
}

/** A system with two actor types, one item type and no code. */
export function bareSystem(id) {
  const documentTypes = { Actor: { character: {}, npc: {} }, Item: { gear: {} } };
  const manifest = { id, title: id, version: "1.0.0", type: "system", documentTypes, initiative: "1d20" };
  return { packs: [], manifest: { ...manifest, grid: { distance: 5, units: "ft" } } };
}
