import type { Rung } from "../rules/heirlooms.ts";

/** dnd5e has no weekly period, so the module returns those uses itself. */
export const recoveryFor = ({ per }: Rung): object[] =>
  per === "week" || per === "atWill" ? [] : [{ period: per, type: "recoverAll" }];
