import { defaultExportsIn } from "../tools/discover.ts";
import type { Pack, Source } from "../tools/packs/define.ts";

export default {
  name: "macros",
  label: "Hearthrules: Macros",
  type: "Macro",
  documents: (await defaultExportsIn<Source[]>("packs/macros")).flat(),
} satisfies Pack;
