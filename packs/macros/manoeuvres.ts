import { MANOEUVRE_IDS } from "../../src/rules/manoeuvres.ts";
import { text } from "../../tools/lang.ts";
import { macro, type Source } from "../../tools/packs/define.ts";

const RUNNER = "icons/skills/movement/figure-running-gray.webp";
const IMAGES = {
  climb: "icons/skills/movement/arrow-upward-yellow.webp",
  dislodge: "icons/svg/down.svg",
  disarm: "icons/skills/melee/swords-parry-block-blue.webp",
  overrun: "icons/skills/movement/arrows-up-trio-red.webp",
  tumble: "icons/skills/movement/feet-winged-sandals-tan.webp",
};

const calling = (key: string, name: string, img: string, call: string): Source =>
  macro(
    `manoeuvres.${key}`,
    text(`manoeuvres.${name}`),
    img,
    `await game.modules.get("hearthrules").api.manoeuvres.${call};`,
  );

export default [
  calling("menu", "title", RUNNER, "open()"),
  ...MANOEUVRE_IDS.map(id => calling(id, `${id}.name`, IMAGES[id], `attempt("${id}")`)),
  calling("dash", "dash.name", "icons/skills/movement/feet-winged-boots-brown.webp", "dash()"),
  calling("contest", "call.title", "icons/svg/d20-grey.svg", "callContest()"),
];
