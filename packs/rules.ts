import { defaultExportsIn } from "../tools/discover.ts";
import type { Pack, Source } from "../tools/packs/define.ts";

export default {
  name: "rules",
  label: "Hearthrules: Rules",
  type: "JournalEntry",
  documents: await defaultExportsIn<Source>("packs/journal"),
} satisfies Pack;
