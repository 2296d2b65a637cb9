import { afterAll, afterEach, beforeAll, beforeEach } from "vitest";
import { Seating } from "./seating.mjs";

/** Starting clients takes seconds, and many times that on a busy machine. */
const PATIENCE_MS = 300_000;

/**
 * Share one table among the tests of a file or suite. Each test starts from an empty world, and fails if any client
 * logs an error, shows a translation key or leaves queued dice unrolled.
 */
export function useTable(names, options) {
  const seats = new Seating();
  const expectNoProblems = async () => {
    await seats.table.settle();
    const problems = await seats.table.takeProblems();
    if (problems.length) throw new Error(problems.join("\n"));
  };
  beforeAll(async () => {
    await seats.open(names, options);
    await expectNoProblems();
  }, PATIENCE_MS);
  beforeEach(() => seats.reset(), PATIENCE_MS);
  afterEach(expectNoProblems, PATIENCE_MS);
  afterAll(() => seats.close(), PATIENCE_MS);
  return seats;
}
