// A finished d20 roll, made again or changed after the fact. dnd5e has no call for either.
import type { D20Roll } from "./rolls.ts";

interface Face {
  result: number;
  count?: number;
  active?: boolean;
  discarded?: boolean;
}

interface RollData {
  formula: string;
  total: number;
  options: D20Roll["options"];
  terms: [{ number: number; modifiers: string[]; results: Face[]; options: object }, ...object[]];
}

type D20Class = new (formula: string, data: object, options: object) => D20Roll;

/** Rolling through the actor again would spend ammunition, or count a death save, a second time. */
export async function rollAgain(old: D20Roll, formula = old.formula, options = {}): Promise<D20Roll> {
  const Class = (CONFIG.Dice as unknown as { D20Roll: D20Class }).D20Roll;
  const roll = new Class(formula, old.data, { ...old.options, ...options, configured: false });
  await roll.evaluate();
  return roll;
}

export type Again = typeof rollAgain;

const dataOf = (roll: D20Roll): RollData => JSON.parse(JSON.stringify(roll)) as RollData;
const rollOf = (data: RollData): D20Roll => Roll.fromJSON(JSON.stringify(data)) as unknown as D20Roll;
const worth = (face: Face | undefined): number => face?.count ?? face?.result ?? 0;

/** A roll without advantage gets a second d20 and keeps the lower. One with advantage falls back on its first. */
export async function withDisadvantage(old: D20Roll, again: Again): Promise<D20Roll> {
  const data = dataOf(old);
  const [die] = data.terms;
  const before = die.results.find(face => face.active);
  const advantageMode = old.options.advantageMode ? 0 : -1;
  let kept = die.results[0];
  die.modifiers = die.modifiers.filter(modifier => !/^(adv|kh)/.test(modifier));
  if (advantageMode) {
    const more = dataOf(await again(old, "1d20")).terms[0].results;
    const second = more.find(face => face.active);
    kept = worth(second) < worth(before) ? second : before;
    die.results.push(...more);
    die.modifiers.unshift("dis");
  }
  for (const face of die.results) Object.assign(face, { active: face === kept, discarded: face !== kept });
  Object.assign(die, { number: advantageMode ? 2 : 1, options: { ...die.options, advantageMode } });
  Object.assign(data.options, { advantageMode, advantage: !advantageMode, disadvantage: true });
  data.total += worth(kept) - worth(before);
  const roll = rollOf(data);
  roll.resetFormula();
  return roll;
}

/** The same roll, measured against another AC or DC. */
export function withTarget(roll: D20Roll, target: number): D20Roll {
  const data = dataOf(roll);
  data.options.target = target;
  return rollOf(data);
}
