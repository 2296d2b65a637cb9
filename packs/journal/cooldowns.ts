import { MASTERED_DC, STAGE_DCS, STAGES } from "../../src/rules/cooldowns.ts";
import { text } from "../../tools/lang.ts";
import { htmlTable, manualEntry } from "../../tools/packs/journal.ts";

const rows = STAGES.map(stage => [
  text(`cooldowns.settings.tournamentStage.choices.${stage}`),
  STAGE_DCS[stage],
  MASTERED_DC,
]);
const html = htmlTable(["Stage", "Recharge DC", "First DC if mastered"], rows);

export default manualEntry("cooldowns", [{ key: "stages", name: "Recharge DCs", html }]);
