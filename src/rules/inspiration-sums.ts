// The sums of Shielding (INSP-5) and Arcane Recovery (INSP-7).

export const SHIELDING_SECONDS = 3600;

export const shieldingTotal = (dice: number[], constitution: number): number =>
  Math.max(
    dice.reduce((sum, die) => sum + die, constitution),
    0,
  );

export const slotBudget = (proficiency: number): number => Math.ceil(proficiency / 2);

/** Every way to regain spent slots within a budget that leaves no room for one more. Higher slots come first. */
export function slotBundles<Slot extends { level: number; spent: number }>(slots: Slot[], budget: number): Slot[][] {
  const sorted = slots.toSorted((a, b) => b.level - a.level);
  const grow = (taken: Slot[], left: number, from: number): Slot[][] => {
    const fits = (slot: Slot): boolean => slot.level <= left && taken.filter(own => own === slot).length < slot.spent;
    if (!sorted.some(fits)) return taken.length ? [taken] : [];
    return sorted.flatMap((slot, at) =>
      at >= from && fits(slot) ? grow([...taken, slot], left - slot.level, at) : [],
    );
  };
  return grow([], budget, 0);
}
