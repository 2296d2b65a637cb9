import { ACTION_IDS, ACTIONS, SUGGESTED_DCS, type ActionId } from "../../src/rules/rest-actions.ts";
import { text } from "../../tools/lang.ts";
import { htmlTable, manualEntry } from "../../tools/packs/journal.ts";

const SKILLS: Record<string, string> = {
  arc: "Arcana",
  his: "History",
  ins: "Insight",
  med: "Medicine",
  nat: "Nature",
  prc: "Perception",
  prf: "Performance",
  rel: "Religion",
};

function row(id: ActionId): string[] {
  const { skills, tools, supplies = [], shortOnly } = ACTIONS[id];
  const needs = tools ? [text(`rest.actions.${id}.tools`)] : supplies.map(supply => text(`rest.supplies.${supply}`));
  return [
    text(`rest.actions.${id}.name`),
    skills?.map(key => SKILLS[key]).join(" or ") ?? "The tool",
    needs.join(" and "),
    text(`rest.actions.${id}.text`),
    shortOnly ? "Short" : "Either",
  ];
}

export default manualEntry("rest", [
  {
    key: "actions",
    name: text("rest.actionsTitle"),
    html: htmlTable(["Action", "Check", "Needs", "On a success", "Rest"], ACTION_IDS.map(row)),
  },
  {
    key: "places",
    name: text("rest.where"),
    html: htmlTable(
      ["DC", "Place"],
      SUGGESTED_DCS.map(dc => [dc, text(`rest.places.${dc}`)]),
    ),
  },
]);
