import { readdirSync } from "node:fs";
import { pathToFileURL } from "node:url";

/** The default export of each TypeScript file directly in a folder, in the order of their names. */
export async function defaultExportsIn<T>(folder: string): Promise<T[]> {
  const files = readdirSync(folder).filter(file => file.endsWith(".ts"));
  const modules = await Promise.all(files.sort().map(file => import(pathToFileURL(`${folder}/${file}`).href)));
  return modules.map((module: { default: T }) => module.default);
}
