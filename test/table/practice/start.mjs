// Serves the practice table to this machine's browser. Usage: start.mjs [--port N] [--no-open]
import { spawn } from "node:child_process";
import { parseArgs } from "node:util";
import { serve } from "../server/http.mjs";
import { lobby } from "./lobby.mjs";
import { openPractice } from "./world.mjs";

const OPENERS = { darwin: "open", win32: "explorer" };
const OPTIONS = { port: { type: "string", default: "0" }, "no-open": { type: "boolean" } };

function openBrowser(address) {
  spawn(OPENERS[process.platform] ?? "xdg-open", [address], { stdio: "ignore", detached: true })
    .on("error", () => console.log("No browser could be started, so open that address yourself."))
    .unref();
}

async function start() {
  const { values } = parseArgs({ options: OPTIONS });
  const port = Number(values.port);
  if (!/^\d+$/.test(values.port) || port > 65_535) throw new Error(`"${values.port}" is not a port from 0 to 65535.`);

  const seats = await openPractice(["GM"], { browser: false, seededDice: false });
  for (const error of await seats.GM.takeErrors()) console.error(error);
  await seats.GM.leave();
  const { origin } = await serve(seats.table.server, { port, lobby });
  console.log(`The practice table is at ${origin}/\nIt is a stand-in, not Foundry VTT. Press Ctrl+C to stop it.`);
  if (!values["no-open"]) openBrowser(`${origin}/`);
}

await start().catch(error => {
  console.error(`The practice table could not start. ${error.message}`);
  process.exitCode = 1;
});
