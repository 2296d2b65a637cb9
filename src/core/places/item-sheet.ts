// A place on an item's sheet.
import { listen } from "../listen.ts";
import { always, type Switch } from "../settings.ts";

/** dnd5e's, and Tidy 5e's. */
export const DESCRIPTION_TAB = 'section[data-tab="description"], [data-tab-contents-for="description"]';

/** After each render of an item's sheet. dnd5e's and Tidy 5e's share no nearer class than this. */
export function onItemSheet(isOn: Switch, paint: (item: Item, element: HTMLElement) => unknown): void {
  listen(
    isOn,
    "renderDocumentSheetV2",
    ({ document }, element) => document instanceof Item && paint(document, element),
  );
}

/** A panel at the top of the description tab. `draw` returns false, at once, for an item that gets none. */
export function itemPanel(isOn: Switch, id: string, draw: (item: Item) => Promise<HTMLElement | false> | false): void {
  onItemSheet(always, async (item, element) => {
    const panel = await (isOn() && draw(item));
    element.querySelector(`[data-panel="${id}"]`)?.remove();
    if (!panel) return;
    panel.dataset.panel = id;
    element.querySelector(DESCRIPTION_TAB)?.prepend(panel);
  });
}

/** Keep a row of a sheet from its viewer. Tidy 5e goes on using its rows, so there it is only hidden. */
export function conceal(row: HTMLElement, isSecret: boolean): void {
  if (row.closest(".tidy5e-sheet")) row.style.display = isSecret ? "none" : "";
  else if (isSecret) row.remove();
}
