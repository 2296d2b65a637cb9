import { text } from "../../tools/lang.ts";
import { apiCall, macro } from "../../tools/packs/define.ts";

export default [
  macro("downtime.party", text("downtime.party"), "icons/tools/smithing/anvil.webp", apiCall("downtime.openParty()")),
];
