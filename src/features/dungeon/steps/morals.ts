import { moralsOf, type Morals } from "../../../rules/dungeon/alignment.ts";
import { alignmentNames, alignmentOf } from "../../../system/delving.ts";
import type { Play } from "../run/play.ts";

/** Nothing for a creature that no alignment rules out. If that is because its sheet cannot be read, the table is told. */
export function moralsIn(play: Play, actor: Actor): Morals | undefined {
  const morals = moralsOf(alignmentOf(actor), alignmentNames());
  if (morals === "unknown") play.note("unreadAlignment", {}, actor);
  return morals === "unknown" || morals === "none" ? undefined : morals;
}
