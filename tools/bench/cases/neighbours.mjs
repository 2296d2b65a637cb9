// The time that this module adds to a job, beside what another module adds to the same job.
// NEIGHBOURS_DIR holds the modules `custom-dnd5e` and `monks-tokenbar`, and `support`, a module that gives them what
// Foundry has and the table lacks, such as jQuery. They need the real dnd5e.
import { join } from "node:path";
import { character, npc } from "../../../test/table/cast/index.mjs";
import { DIST } from "../../../test/table/seating.mjs";
import { atTable, figure, median, timed } from "../measure.mjs";

const { NEIGHBOURS_DIR, DND5E_DIR, NEIGHBOURS_ROUNDS = 61 } = process.env;
const WARM_UP = 8;

/** Each is set to do the jobs that are timed. */
const SETTINGS = {
  "custom-dnd5e.apply-massive-damage": true,
  "custom-dnd5e.award-inspiration-d20-value": 20,
  "custom-dnd5e.award-inspiration-roll-types": { rollSavingThrow: true },
  "monks-tokenbar.disable-tokenbar": true,
  "monks-tokenbar.request-roll-sound-file": "",
};

async function restore() {
  await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id));
  for (const effect of hero.effects.filter(({ flags }) => flags.hearthrules)) await effect.delete();
  await hero.update({ "system.attributes": { hp: { value: 100 }, inspiration: false } });
}

const hurt = value => void hero.applyDamage([{ value, type: "fire" }]);
const isAsked = () => game.messages.size === 1;

function rollTwenty() {
  rig.dice.queue(20);
  void hero.rollSavingThrow({ ability: "con" }, noDialog);
}

/** With no module, a contest is two checks and their cards. */
const CONTEST = {
  async plain() {
    rig.dice.queue(3, 19);
    for (const actor of [orc, ogre]) await actor.rollSkill({ skill: "acr" }, noDialog);
  },
  async ours() {
    rig.dice.queue(3, 19);
    await game.modules.get("hearthrules").api.manoeuvres.attempt("tumble", { mover: orc, target: ogre });
  },
  async theirs() {
    rig.dice.queue(3, 19);
    const sides = ["orc", "ogre"].map(key => ({ token: tokenOf(key).id, request: "skill:acr" }));
    await game.MonksTokenBar.requestContestedRoll(...sides, { silent: true, fastForward: true });
  },
};

const same = task => ({ plain: task, ours: task, theirs: task });

const JOBS = {
  "custom-dnd5e": [
    { what: "a light hit", tasks: same(hurt), argument: 1, isDone: () => hero.system.attributes.hp.value === 99 },
    { what: "a massive hit, up to its save's card", tasks: same(hurt), argument: 50, isDone: isAsked },
    { what: "a natural 20", tasks: same(rollTwenty), isDone: () => hero.system.attributes.inspiration },
  ],
  "monks-tokenbar": [{ what: "a contest of two NPCs", tasks: CONTEST, isDone: () => game.messages.size > 0 }],
};

/** The tables take turns, and each round starts from the same world. The clock stops when every client is idle. */
async function compare(tables, neighbour, { what, tasks, argument, isDone }) {
  const times = { plain: [], ours: [], theirs: [] };
  const writes = {};
  for (let round = -WARM_UP; round < NEIGHBOURS_ROUNDS; round++) {
    for (const [who, seats] of Object.entries(tables)) {
      await seats.GM.run(restore);
      seats.writes = 0;
      const time = await timed(() => seats.GM.run(tasks[who], argument));
      writes[who] = seats.writes;
      if (who !== "plain" && !(await seats.GM.run(isDone))) throw new Error(`${who}: nothing came of ${what}`);
      if (round >= 0) times[who].push(time);
    }
  }
  const added = who => median(times[who].map((time, round) => time - times.plain[round]));
  const note =
    `${neighbour} adds ${added("theirs").toFixed(1)} ms to ${median(times.plain).toFixed(1)} ms; ` +
    `writes: ${writes.plain} with neither, ${writes.ours} with this module, ${writes.theirs} with theirs`;
  return figure(`Time added to ${what}`, added("ours"), added("theirs") / 2, " ms", note);
}

function withModules(modules, task) {
  return atTable(["GM", "Alice"], { modules, settings: SETTINGS }, async seats => {
    const hero = { actor: character({ hp: 100 }), owner: "Alice" };
    await seats.stage({ hero, orc: { actor: npc({ name: "Orc" }) }, ogre: { actor: npc({ name: "Ogre" }) } });
    return task(seats);
  });
}

export default function neighbours() {
  if (!NEIGHBOURS_DIR || !DND5E_DIR)
    return [
      figure("Other modules timed", 0, undefined, "", "Nothing is measured without NEIGHBOURS_DIR and DND5E_DIR."),
    ];
  return withModules([], plain =>
    withModules([DIST], async ours => {
      const figures = [];
      for (const [neighbour, jobs] of Object.entries(JOBS)) {
        const folders = ["support", neighbour].map(name => join(NEIGHBOURS_DIR, name));
        await withModules(folders, async theirs => {
          for (const job of jobs) figures.push(await compare({ plain, ours, theirs }, neighbour, job));
        });
      }
      return figures;
    }),
  );
}
