import { text } from "../../tools/lang.ts";
import { macro } from "../../tools/packs/define.ts";

const command = 'await game.modules.get("hearthrules").api.falling.open();';

export default [macro("falling.fall", text("falling.fall"), "icons/svg/down.svg", command)];
