import { text } from "../../tools/lang.ts";
import { apiCall, macro } from "../../tools/packs/define.ts";

const command = apiCall("initiative.callGameNight()");

export default [macro("gameNight", text("initiative.gameNight.title"), "icons/svg/d20-grey.svg", command)];
