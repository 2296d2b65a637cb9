// COOL-3: what a cooling spell must roll to recharge.

export const STAGE_DCS = { stage1: 10, stage2: 12, stage3: 14, championship: 16 } as const;
export type Stage = keyof typeof STAGE_DCS;
export const STAGES = Object.keys(STAGE_DCS) as Stage[];

export const MASTERED_DC = 10;

export interface Recharge {
  stage: Stage;
  mastered: boolean;
  /** Since it was last cast. */
  failures: number;
  everyDcFalls: boolean;
}

export function rechargeDc({ stage, mastered, failures, everyDcFalls }: Recharge): number {
  const start = mastered ? MASTERED_DC : STAGE_DCS[stage];
  return Math.max(start - (mastered || everyDcFalls ? failures : 0), 1);
}
