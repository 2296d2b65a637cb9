// The strip above the board: what this is, who is seated, loaded dice and the theme.
import { loadedDice } from "../core/dice/loaded-dice.mjs";

const LARGEST_FACE = 100;

export function showPracticeBar() {
  const bar = Object.assign(document.createElement("header"), { id: "practice-bar" });
  bar.innerHTML = `
    <p><strong>Practice table.</strong> This is a stand-in, not Foundry VTT.</p>
    <label data-tooltip-text="Type the faces that your next dice will show, and press Enter">
      Next dice <input name="next-dice" placeholder="20 6 6" autocomplete="off">
    </label>
    <button type="button" class="icon fa-solid fa-circle-half-stroke" name="theme" aria-label="Light or dark" data-tooltip></button>
    <a class="button" href="/" target="_blank" data-tooltip-text="Open another seat">
      <i class="fa-solid fa-chair" inert></i><span></span>
    </a>`;
  bar.querySelector("a span").textContent = game.user.name;
  bar.querySelector("[name=theme]").addEventListener("click", switchTheme);
  const field = bar.querySelector("input");
  field.addEventListener("change", () => loadDice(field));
  Hooks.on("createChatMessage", () => {
    if (document.activeElement !== field) field.value = loadedDice.queued.join(" ");
  });
  // Tests read errors from the log. A person needs to see them, as when a loaded face does not fit the die.
  if (!navigator.webdriver)
    window.addEventListener("unhandledrejection", ({ reason }) => ui.notifications.error(reason));
  document.getElementById("interface").prepend(bar);
  document.title = `${game.user.name} · ${document.title}`;
}

function switchTheme() {
  const scheme = document.body.classList.contains("theme-dark") ? "light" : "dark";
  return game.settings.set("core", "uiConfig", { colorScheme: { applications: scheme, interface: scheme } });
}

function loadDice(field) {
  const words = field.value.split(/[\s,;]+/).filter(Boolean);
  const wrong = words.find(word => !/^\d+$/.test(word) || !Number(word).between(1, LARGEST_FACE));
  if (wrong) {
    ui.notifications.warn(`"${wrong}" is not a face of a die. Type whole numbers from 1 to ${LARGEST_FACE}.`);
    return;
  }
  loadedDice.clear();
  loadedDice.queue(...words.map(Number));
  field.blur();
}
