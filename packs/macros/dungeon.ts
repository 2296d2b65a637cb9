import { text } from "../../tools/lang.ts";
import { apiCall, macro } from "../../tools/packs/define.ts";

const command = apiCall("dungeon.open()");

export default [macro("dungeon", text("dungeon.title"), "icons/svg/card-joker.svg", command)];
