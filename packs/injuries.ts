import { injuryChanges } from "../src/features/harm/injury-changes.ts";
import { INJURIES, type Injury } from "../src/rules/harm/tables.ts";
import { text } from "../tools/lang.ts";
import { idOf, type Pack, type Source } from "../tools/packs/define.ts";

/** Dropped on an actor, it becomes the injury. With the rule off it stays a feature, whose effect still applies. */
function injuryItem({ key, img }: Injury): Source {
  const name = text(`harm.injury.${key}.name`);
  const description = ["does", "ends"].map(part => `<p>${text(`harm.injury.${key}.${part}`)}</p>`).join("");
  return {
    _id: idOf(`harm.injury.${key}`),
    name,
    img,
    type: "feat",
    system: { identifier: `hearthrules-${key.toLowerCase()}`, description: { value: description } },
    effects: [{ _id: idOf(`harm.effect.${key}`), name, img, description, transfer: true, changes: injuryChanges(key) }],
    flags: { hearthrules: { row: [1, key] } },
  };
}

export default {
  name: "injuries",
  label: "Hearthrules: Injuries",
  type: "Item",
  documents: INJURIES.map(injuryItem),
} satisfies Pack;
