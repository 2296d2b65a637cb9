// npm run soak -- --steps 100000 --seed 1
import { parseArgs } from "node:util";
import { Evening } from "./evening.mjs";

const STEPS_IN_A_PART = 120;
const STEPS_SHOWN = 8;

const { values } = parseArgs({
  options: {
    steps: { type: "string", default: "2000" },
    seed: { type: "string", default: "1" },
    evening: { type: "string", default: "2000" },
    "keep-going": { type: "boolean", default: false },
    coverage: { type: "boolean", default: false },
  },
});
const [steps, firstSeed, eveningLength] = ["steps", "seed", "evening"].map(name => {
  if (/^[1-9]\d*$/.test(values[name])) return Number(values[name]);
  console.error(`--${name} takes a whole number from 1 up, not "${values[name]}".`);
  return process.exit(2);
});

const total = { clean: 0, faulty: 0 };
const done = new Map();
const told = new Set();

/** With --keep-going, a fault that comes again is only counted. */
function tell(faults, { log }, seed) {
  const gist = fault =>
    fault
      .replace(/^\[\w+\] |\b\w{16}\b|\d+/g, "")
      .replace(/(page|text, \S+): .*/s, "")
      .slice(0, 160);
  const news = faults.filter(fault => !told.has(gist(fault)) && told.add(gist(fault)));
  if (!news.length) return;
  const replay = `npm run soak -- --seed ${seed} --steps ${log.length}${values["keep-going"] ? " --keep-going" : ""}`;
  console.log(["", ...log.slice(-STEPS_SHOWN), ...news.map(fault => `FAULT ${fault}`), `Replay: ${replay}`].join("\n"));
}

let isStopped = false;
process.once("SIGINT", () => (isStopped = true));

const goesOn = () => !isStopped && total.clean + total.faulty < steps && (values["keep-going"] || !total.faulty);

for (let seed = firstSeed; goesOn(); seed++) {
  const evening = await Evening.open(seed);
  const [began, cpu] = [performance.now(), process.cpuUsage()];
  try {
    while (goesOn() && evening.log.length < eveningLength) {
      const faults = await evening.step(STEPS_IN_A_PART);
      total[faults.length ? "faulty" : "clean"]++;
      tell(faults, evening, seed);
    }
  } catch (error) {
    total.faulty++;
    tell([error.stack], evening, seed);
  } finally {
    await evening.close();
  }
  for (const [kind, count] of evening.done) done.set(kind, (done.get(kind) ?? 0) + count);
  const { user, system } = process.cpuUsage(cpu);
  const each = ms => Math.round(ms / evening.log.length);
  const pace = `${each(performance.now() - began)} ms a step, ${each((user + system) / 1000)} ms of CPU`;
  console.log(
    `Seed ${seed}: ${evening.log.length} steps, ${pace}. In all: ${total.clean} clean, ${total.faulty} faulty.`,
  );
}

if (values.coverage) for (const kind of [...done.keys()].sort()) console.log(`${done.get(kind)}\t${kind}`);
process.exitCode = total.faulty ? 1 : 0;
