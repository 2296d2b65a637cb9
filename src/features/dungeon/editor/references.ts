// The list from which a creature, an item or a table is chosen.
import { el } from "../../../core/dom.ts";
import { attempt, refuse } from "../../../core/faults.ts";
import { t } from "../../../core/text.ts";
import { ownId } from "../../../rules/dungeon/castle.ts";
import { isCreature } from "../../../system/actors.ts";
import { idOf, uuidOf, valueAt } from "../../../system/documents.ts";
import { srdName } from "../../../system/srd.ts";
import { SRD, type Kind } from "../content/lookup.ts";

export const KINDS: Record<string, Kind> = { creature: "Actor", item: "Item", table: "RollTable" };

type Choice = [reference: string, name: string];

function worldChoices(kind: Kind, current: string): Choice[] {
  const all = { Actor: game.actors.filter(isCreature), Item: game.items.contents, RollTable: game.tables.contents };
  const own = current.startsWith("own:") && ownId(current.slice("own:".length));
  return all[kind].map(document => [idOf(document) === own ? current : uuidOf(document), document.name]);
}

function srdChoices(kind: Kind): Choice[] {
  if (kind === "RollTable") return [];
  return Object.entries(SRD[kind]).map(([key, ids]) => [`srd:${key}`, srdName(kind, ids) ?? key]);
}

function nameOfUuid(uuid: string): string {
  const { collection, documentId } = foundry.utils.parseUuid(uuid) ?? {};
  return valueAt<Map<string, { name: string }>>(collection, "index")?.get(documentId ?? "")?.name ?? uuid;
}

/** `changed` is told of a choice from the list, and of a document dropped on it. */
export function referenceList(kind: Kind, current: string, changed: (reference: string) => void): HTMLSelectElement {
  const groups = { world: worldChoices(kind, current), srd: srdChoices(kind) };
  const option = ([value, name]: Choice): HTMLElement => el("option", { value, selected: value === current }, name);
  const isListed = Object.values(groups).some(choices => choices.some(([reference]) => reference === current));
  const select = el(
    "select",
    {},
    !isListed && option([current, current ? nameOfUuid(current) : t("cards.editor.choose")]),
    ...Object.entries(groups).map(
      ([group, choices]) =>
        choices.length > 0 &&
        el(
          "optgroup",
          { label: t(`cards.editor.${group}`) },
          ...choices.sort(([, a], [, b]) => a.localeCompare(b)).map(option),
        ),
    ),
  );
  select.addEventListener("change", () => changed(select.value));
  select.addEventListener("dragover", event => event.preventDefault());
  select.addEventListener("drop", event => {
    event.preventDefault();
    const dropped = foundry.applications.ux.TextEditor.implementation.getDragEventData(event) as object;
    const uuid = valueAt<string>(dropped, "uuid");
    if (uuid)
      attempt(() => (valueAt(dropped, "type") === kind ? changed(uuid) : refuse(`cards.missing.not${kind}`, { uuid })));
  });
  return select;
}
