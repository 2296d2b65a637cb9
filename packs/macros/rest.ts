import { text } from "../../tools/lang.ts";
import { apiCall, macro } from "../../tools/packs/define.ts";

const ICON = "icons/magic/fire/flame-burning-campfire-rocks.webp";

export default [macro("rest.camp", text("rest.makeCamp"), ICON, apiCall("rest.open()"))];
