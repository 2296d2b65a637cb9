import { valueAt } from "./documents.ts";
import type { Test } from "./rolls.ts";

/** Every skill and ability check that this world has. */
export function allChecks(): Test[] {
  const keysOf = (table: string): string[] => Object.keys(valueAt<object>(CONFIG, `DND5E.${table}`) ?? {});
  return [
    ...keysOf("skills").map(key => ({ kind: "skill" as const, key })),
    ...keysOf("abilities").map(key => ({ kind: "check" as const, key })),
  ];
}
