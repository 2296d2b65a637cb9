// The `rig` global: what a test can use inside a client, beside Foundry's own API. Runs in Node and in the browser.
import { activity } from "../core/activity.mjs";
import { loadedDice } from "../core/dice/loaded-dice.mjs";
import * as page from "./page-tools.mjs";
import { Recorder } from "./recorder.mjs";
import * as stage from "./stage-tools.mjs";
import * as versions from "./version-tools.mjs";

const pause = ms =>
  new Promise(resolve => {
    setTimeout(resolve, ms);
  });

export const rig = {
  activity,
  page,
  stage,
  versions,
  dice: loadedDice,
  recorder: new Recorder(),

  /** Everything logged as an error or left unhandled on this client, and everything logged as a warning. */
  errors: [],
  warnings: [],

  trackImport: (load, path) => activity.track(load(path)),

  /** A host whose imports cannot be tracked one by one says here whether any is under way. */
  isImporting: () => false,

  /** Resolve once this client has nothing left to hear from the server, to load or to draw. */
  async idle() {
    let begun;
    do {
      await Promise.allSettled(activity.pending);
      ({ begun } = activity);
      // The answer comes after all that the server sent before, and in a task of its own.
      await game.socket.request("ping");
    } while (activity.begun !== begun || activity.pending.size || rig.isImporting());
  },

  /** A slow line: nothing that this client sends reaches the server until `rig.releaseLine()`. */
  holdLine() {
    const { socket } = game;
    const released = new Promise(resolve => {
      rig.releaseLine = () => {
        delete socket.request;
        resolve();
      };
    });
    socket.request = (...args) => activity.track(released).then(() => socket.request(...args));
  },

  /** Return and forget what should fail a test. */
  takeProblems() {
    const problems = [...rig.errors.splice(0), ...page.takeUntranslated().map(key => `Not translated: ${key}`)];
    if (loadedDice.queued.length) problems.push(`Dice were queued and never rolled: ${loadedDice.queued.join(", ")}`);
    loadedDice.clear();
    return problems;
  },

  /** Resolve with the first element to match a selector. */
  async waitFor(selector, timeout = 5000) {
    for (const end = Date.now() + timeout; Date.now() < end; await pause(10)) {
      const element = document.querySelector(selector);
      if (element) return element;
    }
    throw new Error(`Nothing matched ${selector}`);
  },

  /** A compendium document, by pack id and name. */
  async fromPack(packId, name) {
    const pack = game.packs.get(packId, { strict: true });
    return pack.getDocument(pack.index.getName(name, { strict: true })._id);
  },

  /** Copy a compendium document into the world. */
  async importFromPack(packId, name, changes) {
    const { id, documentName } = await rig.fromPack(packId, name);
    return game.collections.get(documentName).importFromCompendium(game.packs.get(packId), id, changes);
  },
};

/** dnd5e writes into the dialog options that it is given, so each use of `noDialog` gets its own. */
export function installTestGlobals() {
  Object.assign(globalThis, { rig, activityOf: stage.activityOf, tokenOf: stage.tokenOf });
  Object.defineProperty(globalThis, "noDialog", { get: () => ({ configure: false }), set() {} });
}

/** Collect errors and warnings. With `verbose`, the console still prints. */
export function captureConsole(verbose) {
  const logs = { error: rig.errors, warn: rig.warnings };
  for (const method of ["debug", "error", "groupCollapsed", "groupEnd", "info", "log", "warn"]) {
    const print = console[method];
    console[method] = (...args) => {
      logs[method]?.push(args.map(arg => arg?.stack ?? String(arg)).join(" "));
      if (verbose) print(...args);
    };
  }
}

/** Run a test's function from its source text, and give back the result as JSON. */
export async function runSource(source, argument) {
  const isMethod = /^(async )?(?!async\b|function\b)\w+\(/.test(source);
  // oxlint-disable-next-line no-eval -- a test's function reaches its client as text
  const fn = (0, eval)(isMethod ? `Object.values({ ${source} })[0]` : `(${source})`);
  return JSON.stringify(await fn(argument));
}
