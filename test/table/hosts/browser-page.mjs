// One client, in a browser page.
import { startClient } from "../core/index.mjs";
import { showBoard } from "./board.mjs";
import { showPracticeBar } from "./practice-bar.mjs";
import { captureConsole, installTestGlobals, rig, runSource } from "./rig-tools.mjs";

/** A package's styles go in a cascade layer named for its kind, unless its manifest names another. */
function addStyles() {
  const imports = [game.system, ...game.modules].flatMap(({ root, type, styles }) =>
    styles.map(style => {
      const { src = style, layer = type === "system" ? "system" : "modules" } = style;
      return `@import "${root}/${src}" ${layer ? `layer(${layer})` : ""};`;
    }),
  );
  const element = Object.assign(document.createElement("style"), { textContent: imports.join("\n") });
  return new Promise(resolve => {
    document.head.append(Object.assign(element, { onload: resolve, onerror: resolve }));
  });
}

function addFonts() {
  for (const [family, { fonts }] of Object.entries(CONFIG.fontDefinitions)) {
    for (const { urls, ...descriptors } of fonts)
      document.fonts.add(new FontFace(family, `url("${urls[0]}")`, descriptors));
  }
}

async function start() {
  const socket = new WebSocket(`ws://${location.host}/${location.search}`);
  await new Promise((resolve, reject) => {
    Object.assign(socket, { onopen: resolve, onerror: reject });
  });
  const transport = {
    send: text => socket.send(text),
    onMessage: listener => socket.addEventListener("message", event => listener(event.data)),
  };
  await startClient({ transport, importScript: path => import(`/${path}`) });
  addFonts();
  await addStyles();
  showBoard();
  showPracticeBar();
  ui.chat.scrollBottom();
  socket.addEventListener("close", () => {
    document.querySelector("#practice-bar p").textContent = "The practice table has stopped.";
  });
}

/** Settling waits for a fetch and for the reading of its body. */
function trackFetches() {
  for (const [owner, name] of [
    [window, "fetch"],
    [Response.prototype, "json"],
    [Response.prototype, "text"],
  ]) {
    const original = owner[name];
    owner[name] = function (...args) {
      return rig.activity.track(original.apply(this, args));
    };
  }
}

installTestGlobals();
trackFetches();
captureConsole(true);
// A ResizeObserver that could not finish in one frame reports an event with no error in it, which is harmless.
window.addEventListener("error", ({ error }) => error && console.error(error));
window.addEventListener("unhandledrejection", event => console.error(event.reason));
Object.assign(globalThis, { runSource, clientReady: start() });
