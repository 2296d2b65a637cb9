// What casting a spell costs, and dnd5e's dialog for it.
import { activitiesOf, identifierOf, isOfType, type Activity, type Usage } from "./activities.ts";
import { valueAt } from "./documents.ts";

export interface CastingDialog {
  activity: Activity;
  config: Usage;
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      renderActivityUsageDialog: (app: CastingDialog, element: HTMLElement) => void;
      "dnd5e.preActivityConsumption": (activity: Activity, usage: Usage, message: object) => boolean | void;
      "dnd5e.postActivityConsumption": (activity: Activity, usage: Usage, message: object) => boolean | void;
    }
  }
}

export const spellLevelOf = (item: Item): number =>
  (isOfType(item, "spell") && valueAt<number>(item, "system.level")) || 0;

/** False for cantrips, innate spells, spells cast from an item, and the later activities of a spell already cast. */
export function takesSlot(activity: Activity, usage: Usage): boolean {
  const isOwnCasting = !valueAt(usage, "cause") && spellLevelOf(activity.item) > 0;
  return isOwnCasting && ["requiresSpellSlot", "consumption.spellSlot"].every(path => valueAt(activity, path));
}

/** Their data does not show, in one edition or both, that they give hit points or life back. */
const UNMARKED_HEALING = /^(goodberry|vampiric-touch|revivify|raise-dead|reincarnate|(true-)?resurrection)$/;

/** Temporary hit points are no healing. */
export function restoresLife(spell: Item): boolean {
  const parts = activitiesOf(spell).flatMap(activity => [
    valueAt<object>(activity, "healing"),
    ...(valueAt<object[]>(activity, "damage.parts") ?? []),
  ]);
  return (
    UNMARKED_HEALING.test(identifierOf(spell)) ||
    parts.some(part => valueAt<Set<string>>(part, "types")?.has("healing"))
  );
}

/** Make a use take no slot, at the spell's own level. Its other costs stand. */
export function waiveSlot({ item }: Activity, usage: Usage): void {
  if (usage.consume !== false) usage.consume = { ...usage.consume, spellSlot: false };
  usage.spell = { slot: `spell${spellLevelOf(item)}` };
  usage.scaling = 0;
}

/** The dialog's fields that would undo `waiveSlot`. */
export const SLOT_FIELDS = '[name="spell.slot"], [name="consume.spellSlot"]';

/** Keep the card of such a use from offering to spend the slot after all. */
export function dropSlotOffer(activity: Activity, message: object): void {
  Object.assign(message, { hasConsumption: Boolean(valueAt(activity, "consumption.targets.length")) });
}
