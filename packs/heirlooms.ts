import type { Pack } from "../tools/packs/define.ts";
import { coat } from "./heirlooms/coat.ts";
import { hammer } from "./heirlooms/hammer.ts";
import { staff } from "./heirlooms/staff.ts";
import { wick } from "./heirlooms/wick.ts";

export default {
  name: "heirlooms",
  label: "Hearthrules: Heirlooms",
  type: "Item",
  gmOnly: true,
  documents: [hammer, wick, coat, staff],
} satisfies Pack;
