import { text } from "../../tools/lang.ts";
import { macro } from "../../tools/packs/define.ts";

const ICON = "icons/magic/light/explosion-star-glow-yellow.webp";
const command = 'await game.modules.get("hearthrules").api.inspiration.open();';

export default [macro("inspiration", text("inspiration.spend"), ICON, command)];
