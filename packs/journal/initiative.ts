import { TOP_TIER, tierOf } from "../../src/rules/turns/order.ts";
import { text } from "../../tools/lang.ts";
import { htmlTable, manualEntry } from "../../tools/packs/journal.ts";

const RESULTS = Array.from({ length: 20 }, (_, i) => i + 1);

function resultsIn(tier: number): string {
  const results = RESULTS.filter(result => tierOf(result) === tier);
  if (tier === TOP_TIER) return `${results[0]} or more`;
  return tier === 1 ? `${results.at(-1)} or less` : `${results[0]}–${results.at(-1)}`;
}

const tiers = [...new Set(RESULTS.map(tierOf))].reverse();
const rows = tiers.map(tier => [resultsIn(tier), text("initiative.tier", { tier })]);

export default manualEntry("initiative", [{ key: "tiers", name: "Tiers", html: htmlTable(["Result", "Tier"], rows) }]);
