import { landingDice, turnsToLand } from "../../src/rules/falling.ts";
import { htmlTable, manualEntry } from "../../tools/packs/journal.ts";

const HEIGHTS = [10, 30, 60, 100, 200, 500, 1000, 1200, 2000];

const rows = HEIGHTS.map(feet => [feet, (feet * 3) / 10, turnsToLand(feet), `${landingDice(feet)}d6`]);
const html = htmlTable(["Feet", "Metres", "Later turns in the air", "Damage"], rows);

export default manualEntry("falling", [{ key: "heights", name: "Heights", html }]);
