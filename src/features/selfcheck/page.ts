// The places in the page where the module puts its controls.
import { DESCRIPTION_TAB } from "../../core/places/item-sheet.ts";
import { valueAt } from "../../system/documents.ts";
import { weaponOf } from "../../system/dummy.ts";
import type { RollDialog } from "../../system/hooks.ts";
import { rollTest } from "../../system/rolls.ts";
import { SKIPPED, type Checklist } from "./checklist.ts";
import { SCRATCH } from "./index.ts";

interface App {
  render(options: object): unknown;
  close(options: object): Promise<unknown>;
}

interface Hud {
  bind(token: Token): Promise<unknown>;
  close(): Promise<unknown>;
}

/** Whether `draw` fires the hook with an element that holds the selector. */
async function isDrawn(list: Checklist, hook: string, selector: string, draw: () => unknown): Promise<boolean> {
  let isFound = false;
  list.hear(hook, (_: never, element: HTMLElement) => void (isFound ||= Boolean(element.querySelector(selector))));
  await draw();
  return isFound;
}

export async function checkPage(list: Checklist): Promise<void> {
  const inTracker = (selector: string): Promise<boolean> =>
    isDrawn(list, "renderCombatTracker", selector, () => ui.combat.render({ force: ui.combat.rendered }));
  await list.check("places", "renderCombatTracker: header", () => inTracker(".combat-tracker-header"));
  await list.check("places", "renderCombatTracker: rows", () =>
    ui.combat.viewed?.turns.length ? inTracker("li[data-combatant-id] .token-name") : SKIPPED,
  );
  await list.check("places", "scene controls: token tools", () =>
    canvas.ready ? valueAt(ui.controls, "controls.tokens.tools") : SKIPPED,
  );
  await list.check("places", "renderTokenHUD: left column", async () => {
    const [token, hud] = [canvas.tokens?.placeables[0], valueAt<Hud>(canvas, "hud.token")];
    if (!token || !hud) return SKIPPED;
    const isFound = await isDrawn(list, "renderTokenHUD", ".col.left", () => hud.bind(token));
    await hud.close();
    return isFound;
  });
}

export async function checkWindows(list: Checklist, actor: Actor): Promise<void> {
  for (const [document, hook, name, selector] of [
    [actor, "renderActorSheetV2", "window header", '.window-header [data-action="close"]'],
    [weaponOf(actor), "renderDocumentSheetV2", "item description", DESCRIPTION_TAB],
  ] as const) {
    await list.check("places", `${hook}: ${name}`, async () => {
      const sheet = document.sheet as unknown as App;
      try {
        return await isDrawn(list, hook, selector, () => sheet.render({ force: true }));
      } finally {
        await sheet.close({ animate: false });
      }
    });
  }
  await list.check("places", "dnd5e.renderChatMessage: content", async () => {
    const message = await ChatMessage.implementation.create({ content: SCRATCH });
    return isDrawn(list, "dnd5e.renderChatMessage", ".message-content", () => message?.renderHTML());
  });
  await list.check("places", "renderD20RollConfigurationDialog: fieldset", async () => {
    const opened = list.next<[RollDialog, HTMLElement]>("renderD20RollConfigurationDialog");
    const rolled = rollTest(actor, { kind: "save", key: "con" }, { dialog: true, quiet: true });
    const [dialog, element] = (await Promise.race([opened, rolled.then(() => undefined)])) ?? [];
    const fieldset = element?.querySelector("fieldset");
    await dialog?.close();
    return fieldset;
  });
}
