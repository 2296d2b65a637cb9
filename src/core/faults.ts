import type { Refusal as PublicRefusal } from "../api.ts";
import { notify, t, type Words } from "./text.ts";

/** Something that the user asked for and cannot have. It is shown as a message and is no fault of the module's. */
export class Refusal extends Error implements PublicRefusal {
  readonly key: string;
  readonly words: Words;

  constructor(key: string, words: Words = {}) {
    super(t(key, words));
    this.key = key;
    this.words = words;
  }
}

export function refuse(key: string, words?: Words): never {
  throw new Refusal(key, words);
}

export function report(error: unknown): undefined {
  if (error instanceof Refusal) notify("warn", error.key, error.words);
  else {
    console.error("Hearthrules |", error);
    notify("error", "core.fault");
  }
  return undefined;
}

/** Run a task so that its failure, now or later, is reported and goes no further. */
export function attempt<T>(task: () => T): T | undefined {
  try {
    const result = task();
    return result instanceof Promise ? (result.catch(report) as T) : result;
  } catch (error) {
    return report(error);
  }
}
