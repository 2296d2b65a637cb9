// A table with its users seated. It needs no test runner, so benchmarks use it as it is.
import { fileURLToPath } from "node:url";
import { until } from "./seat.mjs";
import { openTable } from "./table.mjs";

export const DIST = fileURLToPath(new URL("../../dist", import.meta.url));

const USERS = {
  GM: "GAMEMASTER",
  Assistant: "ASSISTANT",
  Alice: "PLAYER",
  Bob: "PLAYER",
  Carol: "PLAYER",
  Dave: "PLAYER",
};

/** A module may answer a deletion with a new card, so the world is cleared until it stays clear. */
const MOST_CLEARINGS = 5;

/** Open a table and seat `names` at it. The options are those of `openTable`. */
export async function openSeats(names, options) {
  return new Seating().open(names, options);
}

/** Has a seat under each seated user's name. */
export class Seating {
  #regulars = [];
  #initial;

  async open(names, options) {
    const browser = Boolean(process.env.TABLE_BROWSER);
    this.table = await openTable({ modules: [DIST], users: USERS, browser, ...options });
    this.#regulars = await Promise.all(names.map(name => this.join(name)));
    const { database, clientSettings } = this.table.server;
    this.#initial = structuredClone({ Setting: database.list("Setting"), User: database.list("User"), clientSettings });
    return this;
  }

  /** Clicks by all users, and database writes, since the last reset. Either can be set to 0. */
  get clicks() {
    return this.table.clicks;
  }
  set clicks(count) {
    this.table.clicks = count;
  }
  get writes() {
    return this.table.server.writes;
  }
  set writes(count) {
    this.table.server.writes = count;
  }

  /** Seat a user. One who is already here gets a second tab, which is returned but not kept under their name. */
  async join(name) {
    if (this[name] && !this[name].connection) return this.table.seat(this[name]);
    const seat = await this.table.join(name);
    this[name] ??= seat;
    return seat;
  }

  /** Create actors and their tokens, and make each key a global on every client. */
  async stage(parts, { scene = true } = {}) {
    const uuids = await this.#asGM(gm => gm.run(plan => rig.stage.stage(plan), { parts, scene }));
    await this.#nameCast({ ...this.table.cast, ...uuids });
  }

  /** What these seats send during the task reaches the server only after it. The task cannot wait for settling. */
  async lagging(seats, task) {
    for (const seat of seats) await seat.read(() => rig.holdLine());
    try {
      return await task();
    } finally {
      for (const seat of seats) await seat.read(() => rig.releaseLine());
      await this.table.settle();
    }
  }

  /** Each seat clicks before it has heard of the others' clicks. */
  clickTogether(seats, selector, { text } = {}) {
    return this.lagging(seats, async () => {
      for (const seat of seats) await seat.read(query => rig.page.click(query), { selector, text });
    });
  }

  until(check) {
    return until(async () => {
      await this.table.settle();
      return check();
    });
  }

  /** Go back to an empty world with the first seats and the first settings. */
  async reset() {
    const { table } = this;
    for (const seat of table.clients) if (!this.#regulars.includes(seat)) await seat.leave();
    await Promise.all(this.#regulars.filter(seat => !seat.connection).map(seat => table.seat(seat)));
    const { clientSettings, ...documents } = this.#initial;
    await table.everywhere(all => rig.stage.clearClient(all[game.userId]), clientSettings);
    await this.#asGM(async gm => {
      for (let i = 0; i < MOST_CLEARINGS; i++)
        if (!(await gm.run(data => rig.stage.clearWorld(data), documents))) break;
    });
    table.server.clientSettings = structuredClone(clientSettings);
    await this.#nameCast({});
    await table.everywhere(() => {
      ui.notifications.take();
      rig.warnings.length = 0;
    });
    await table.takeProblems();
    this.clicks = this.writes = 0;
  }

  close() {
    return this.table?.close();
  }

  #nameCast(cast) {
    this.table.cast = cast;
    return this.table.everywhere(uuids => rig.stage.nameCast(uuids), cast);
  }

  /** With no GM seated, one drops in for the task. */
  async #asGM(task) {
    const gms = this.table.server.gmNames;
    const seated = [...this.table.clients].find(seat => gms.includes(seat.name));
    const gm = seated ?? (await this.table.join(gms[0]));
    try {
      return await task(gm);
    } finally {
      if (!seated) await gm.leave();
    }
  }
}
