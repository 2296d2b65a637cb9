// Installs the dependencies of a fresh clone. Plain JavaScript, as nothing else can run yet.
import { execSync } from "node:child_process";
import { existsSync } from "node:fs";

if (!existsSync("node_modules/.package-lock.json")) execSync("npm ci --ignore-scripts", { stdio: "inherit" });
