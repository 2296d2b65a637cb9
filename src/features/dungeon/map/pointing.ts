// The door that each player wants. It is a flag on their own user, so it needs no GM.
import * as v from "valibot";
import { stored } from "../../../core/stored.ts";
import type { Cell } from "../../../rules/dungeon/map.ts";
import type { Save } from "../run/save.ts";

export const pointing = stored("pointing", v.object({ moment: v.string(), cell: v.string() }));

/** A wish lapses when the party moves. */
const momentOf = ({ id, run }: Save): string => `${id} ${run.at} ${run.seen.length}`;

function cellOf(save: Save, user: User): Cell | undefined {
  const wish = pointing.read(user);
  return wish?.moment === momentOf(save) ? wish.cell : undefined;
}

export function pointersOf(save: Save): Map<Cell | undefined, User[]> {
  return Map.groupBy(game.users.contents, user => cellOf(save, user));
}

/** Pointing at the same room again takes it back. */
export function point(save: Save, cell: Cell): Promise<unknown> {
  return pointing.write(game.user, cellOf(save, game.user) === cell ? null : { moment: momentOf(save), cell });
}
