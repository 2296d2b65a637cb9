import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { get } from "node:http";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { afterAll, beforeAll, expect, test } from "vitest";
import { WebSocket } from "ws";

const START = fileURLToPath(new URL("../practice/start.mjs", import.meta.url));
let table;
let address;

beforeAll(async () => {
  table = spawn(process.execPath, [START, "--no-open"], { stdio: ["ignore", "pipe", "inherit"] });
  const [printed] = await Promise.race([once(table.stdout, "data"), once(table, "exit")]);
  address = new URL(String(printed).match(/http\S+/)[0]);
});
afterAll(() => table.kill());

async function statusOf(path, headers) {
  const [response] = await once(get({ host: address.hostname, port: address.port, path, headers }), "response");
  return response.resume().statusCode;
}

test("it listens on loopback, and its lobby has five seats and says what it is", async () => {
  expect(address.hostname).toBe("127.0.0.1");
  const page = await (await fetch(address)).text();
  expect(page.match(/(?<=user=)\w+/g)).toEqual(["GM", "Alice", "Bob", "Carol", "Dave"]);
  expect(page).toContain("a stand-in, not Foundry");
});

test("it refuses another host's name, another site's request and a path outside its folders", async () => {
  expect(await statusOf("/game", { Host: `localhost:${address.port}` })).toBe(200);
  expect(await statusOf("/game", { Host: `elsewhere.invalid:${address.port}` })).toBe(403);
  expect(await statusOf("/game", { Origin: "http://elsewhere.invalid" })).toBe(403);
  expect(await statusOf("/rig/../../package.json")).toBe(404);
});

test("its socket opens for its own pages alone", async () => {
  const connect = origin => new WebSocket(`ws://${address.host}/?user=GM`, { origin });
  await expect(once(connect("http://elsewhere.invalid"), "open")).rejects.toThrow("401");
  const socket = connect(address.origin);
  await once(socket, "open");
  socket.send(JSON.stringify({ id: 1, method: "join" }));
  const { Actor } = JSON.parse(await once(socket, "message").then(([data]) => String(data))).result.documents;
  socket.close();
  expect(Actor.map(({ type }) => type).join()).toBe("character,character,character,character,npc,npc,npc,group");
});

test("a port that is no number, or is taken, gets a message", async () => {
  const start = port => promisify(execFile)(process.execPath, [START, "--no-open", "--port", port]);
  await expect(start("soup")).rejects.toThrow('"soup" is not a port');
  await expect(start(address.port)).rejects.toThrow("already in use");
});
