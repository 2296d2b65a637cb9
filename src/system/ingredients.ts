// Foraged ingredients. The build reads this too, so it uses nothing of Foundry.

/** The identifier of foraged ingredients: a loot item worth 1 gp apiece, which pays toward brewing. */
export const INGREDIENTS = "hearthrules-ingredients";

export function ingredientsData(name: string, description: string): object {
  return {
    name,
    type: "loot",
    img: "icons/consumables/plants/herb-marjoram-basil-oregano-leaf-bunch-green.webp",
    system: {
      identifier: INGREDIENTS,
      description: { value: description },
      type: { value: "material" },
      price: { value: 1, denomination: "gp" },
    },
  };
}
