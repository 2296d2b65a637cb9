// What rest actions give, for a GM who hands it out by hand.
import { BENEFIT_SECONDS } from "../src/rules/rest-actions.ts";
import { BOONS, meal, type Boon } from "../src/system/camp-effects.ts";
import { ingredientsData } from "../src/system/ingredients.ts";
import { text } from "../tools/lang.ts";
import { idOf, type Pack, type Source } from "../tools/packs/define.ts";

const ABILITIES = {
  str: "Strength",
  dex: "Dexterity",
  con: "Constitution",
  int: "Intelligence",
  wis: "Wisdom",
  cha: "Charisma",
};

/** A feature whose use offers the effect, or the enchantment, on its chat card. */
function benefit(key: string, boon: Boon, [ability = "", label = ""]: string[] = []): Source {
  const id = (part: string): string => idOf(`camp.${key}.${ability}.${part}`);
  const name = text(`rest.effects.${key}.name`, { ability: label });
  const description = `<p>${text(`rest.effects.${key}.text`, { ability: label })}</p>`;
  const isForItems = key === "weapon" || key === "armour";
  const effect = {
    _id: id("effect"),
    name,
    description,
    ...boon,
    type: isForItems ? "enchantment" : "base",
    transfer: false,
    duration: { seconds: BENEFIT_SECONDS },
    flags: { hearthrules: { effect: [1, { kind: `rest.${key}`, tags: [], rest: true }] } },
  };
  const activity = {
    _id: id("use"),
    type: isForItems ? "enchant" : "utility",
    activation: { type: "special" },
    effects: [{ _id: effect._id }],
    ...(isForItems && { restrictions: { type: key === "weapon" ? "weapon" : "equipment", allowMagical: true } }),
  };
  const system = { description: { value: description }, activities: { [activity._id]: activity } };
  return { _id: id("item"), name, type: "feat", img: boon.img, system, effects: [effect] };
}

export default {
  name: "camp",
  label: "Hearthrules: Camp Benefits",
  type: "Item",
  documents: [
    ...Object.entries(ABILITIES).map(ability => benefit("meal", meal(ability[0]), ability)),
    ...Object.entries(BOONS).map(([key, boon]) => benefit(key, boon)),
    {
      _id: idOf("camp.ingredients"),
      ...ingredientsData(text("core.ingredients.name"), `<p>${text("core.ingredients.description")}</p>`),
    },
  ],
} satisfies Pack;
