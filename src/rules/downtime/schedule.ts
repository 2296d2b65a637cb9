// Who works on what as days pass. Time moves in stretches, within which nothing changes but the count of days.
import { daysBetweenRolls } from "./complications.ts";
import { DAY_OF_WORK, daysFor, type Kind } from "./recipes.ts";

/** Ten years. A level 9 spell takes one caster 450 days. */
export const MOST_DAYS = 3_650;

export interface Job {
  kind: Kind;
  work: number;
  done: number;
  /** Days on which it was worked. */
  days: number;
  /** Those who can work on it, the crafter first. Empty if it cannot go on. */
  crew: string[];
}

export interface Shift<J extends Job> {
  job: J;
  workers: string[];
}

/** For each worker, how many of the days to come they have worked already. No day is worked twice. */
export type Ahead = ReadonlyMap<string, number>;

export const isFinished = ({ work, done }: Pick<Job, "work" | "done">): boolean => done >= work;

/** A pupil must be there, but makes a lesson no shorter. */
export const paceOf = (kind: Kind, workers: number): number => (kind === "lesson" ? 1 : workers);

/** Everyone gives the day to the first job that they can work on. None goes ahead without its crafter. */
function shiftsOf<J extends Job>(jobs: J[], away: string[]): Shift<J>[] {
  const busy = new Set(away);
  return jobs.flatMap(job => {
    const workers = job.crew.filter(worker => !busy.has(worker));
    const needed = job.kind === "lesson" ? job.crew : job.crew.slice(0, 1);
    const isManned = needed.length > 0 && needed.every(worker => workers.includes(worker));
    if (isFinished(job) || !isManned) return [];
    for (const worker of workers) busy.add(worker);
    return [{ job, workers }];
  });
}

function workStretch<J extends Job>(
  jobs: J[],
  ahead: Ahead,
  today: number,
  most: (job: J) => number,
): { days: number; shifts: Shift<J>[] } {
  const away = [...ahead].filter(([, until]) => until > today);
  const shifts = shiftsOf(
    jobs,
    away.map(([worker]) => worker),
  );
  const pace = ({ job, workers }: Shift<J>): number => paceOf(job.kind, workers.length);
  const days = Math.min(
    ...away.map(([, until]) => until - today),
    ...shifts.flatMap(shift => [most(shift.job), daysFor(shift.job.work - shift.job.done, pace(shift))]),
  );
  for (const shift of shifts) {
    const { job } = shift;
    job.days += days;
    job.done = Math.min(job.work, job.done + days * pace(shift) * DAY_OF_WORK);
  }
  return { days, shifts };
}

/** Advance the jobs in place. It pauses at each roll that is due, with the days gone by; the caller may stop there. */
export function* passDays<J extends Job>(
  jobs: J[],
  days: number,
  ahead: Ahead = new Map(),
): Generator<{ passed: number; due: Shift<J>[] }> {
  const sinceRoll = (job: J): number => job.days % daysBetweenRolls(job.kind);
  for (let passed = 0; passed < days;) {
    const left = days - passed;
    const stretch = workStretch(jobs, ahead, passed, job =>
      Math.min(left, daysBetweenRolls(job.kind) - sinceRoll(job)),
    );
    passed += Math.min(stretch.days, left);
    yield { passed, due: stretch.shifts.filter(({ job }) => sinceRoll(job) === 0) };
  }
}

/** For each job, the days until it begins and ends if nothing changes. Nothing for one that would never end. */
export function forecast(jobs: Job[], ahead: Ahead = new Map()): ({ begins: number; ends: number } | undefined)[] {
  const copies = jobs.map(job => ({ ...job, begins: Infinity, ends: Infinity }));
  for (let today = 0; today < Infinity;) {
    const { days, shifts } = workStretch(copies, ahead, today, () => Infinity);
    for (const { job } of shifts) Object.assign(job, { begins: Math.min(job.begins, today), ends: today + days });
    today += days;
  }
  return copies.map(({ begins, ends }) => (ends < Infinity ? { begins, ends } : undefined));
}
