import { defaultExportsIn } from "../tools/discover.ts";
import type { Pack, Source } from "../tools/packs/define.ts";

export default {
  name: "tables",
  label: "Hearthrules: Tables",
  type: "RollTable",
  documents: (await defaultExportsIn<Source[]>("packs/tables")).flat(),
} satisfies Pack;
