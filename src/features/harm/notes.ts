// Who sees a card about a creature, and the plain card that says what has happened to it.
import * as v from "valibot";
import { card, gmIds, ownerIds } from "../../core/cards/card.ts";
import { changing, type Change } from "../../core/change.ts";
import { t } from "../../core/text.ts";
import { nameOf } from "../../system/actors.ts";

export function isPublic(actor: Actor): boolean {
  const tokens = actor.token ? [actor.token] : actor.getActiveTokens(true, true);
  return actor.hasPlayerOwner && !(tokens.length > 0 && tokens.every(token => token.hidden));
}

/** Everyone hears of a player's creature in plain sight. A save or its DC would give away a monster's hit points. */
export function audienceOf(actor: Actor): string[] {
  if (isPublic(actor)) return [];
  return actor.hasPlayerOwner ? ownerIds(actor) : gmIds();
}

const ICONS = { injured: "user-injured", cured: "hand-holding-medical", fell: "person-falling" };

const Note = v.object({
  kind: v.picklist(["injured", "cured", "fell"]),
  name: v.string(),
  rows: v.array(v.object({ name: v.string(), img: v.nullish(v.string()), text: v.string() })),
});
type Note = v.InferOutput<typeof Note>;

const note = card("harm.note", Note, {
  playersMayPost: true,
  view: ({ kind, name, rows }) => ({
    title: t(`harm.note.${kind}`),
    subtitle: name,
    icon: ICONS[kind],
    rows: rows.map(row => ({ ...row, text: t(`harm.${row.text}`) })),
  }),
});

/** Make a change to a creature and say so, with an Undo. A row's `text` is a key under "harm". */
export async function withNote(
  actor: Actor,
  { kind, rows }: Omit<Note, "name">,
  task: (change: Change) => Promise<unknown>,
): Promise<void> {
  const undo = await changing(task);
  if (undo.length) await note.post({ kind, name: nameOf(actor), rows }, { whisper: audienceOf(actor), undo });
}
