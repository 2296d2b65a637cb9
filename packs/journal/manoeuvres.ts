import { chanceToWin } from "../../src/rules/manoeuvres.ts";
import { htmlTable, manualEntry } from "../../tools/packs/journal.ts";

const LEADS = [-10, -5, -2, 0, 2, 5, 10];

const rows = LEADS.map(lead => [
  lead > 0 ? `+${lead}` : lead,
  ...([-1, 0, 1] as const).map(
    edge => `${Math.round(100 * chanceToWin({ bonus: lead, edge }, { bonus: 0, edge: 0 }))}%`,
  ),
]);
const html = htmlTable(["Your bonus less theirs", "With disadvantage", "Plain", "With advantage"], rows);

export default manualEntry("manoeuvres", [{ key: "odds", name: "The odds of starting a contest", html }]);
