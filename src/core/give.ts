// Putting things into an inventory, so that Undo can take them out again.
import { ingredientsData } from "../system/ingredients.ts";
import { copyOf, QUANTITY, stackFor } from "../system/stacks.ts";
import type { Change } from "./change.ts";
import { el } from "./dom.ts";
import { t } from "./text.ts";

/** `what` is an item or its source data. A consumable or loot goes onto the stack that the actor has of it. */
export async function giveItem(change: Change, actor: Actor, what: object, quantity = 1): Promise<Item | undefined> {
  const data = what instanceof Item ? copyOf(what) : foundry.utils.deepClone(what);
  const stack = stackFor(actor, data);
  if (stack) {
    await change.add(stack, { [QUANTITY]: quantity });
    return stack;
  }
  foundry.utils.setProperty(data, QUANTITY, quantity);
  return (await change.create<Item>(actor, "Item", [{ ...data, _id: foundry.utils.randomID() }]))[0];
}

export function giveIngredients(change: Change, actor: Actor, gp: number): Promise<Item | undefined> {
  const description = el("p", {}, t("core.ingredients.description")).outerHTML;
  return giveItem(change, actor, ingredientsData(t("core.ingredients.name"), description), gp);
}
