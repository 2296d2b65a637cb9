// The other modules that this one knows of.
export const CAROUSEL = "combat-tracker-dock";
export const CUSTOM_DND5E = "custom-dnd5e";
export const MALADIES = "mmm";
export const MIDI_QOL = "midi-qol";
export const REST_RECOVERY = "rest-recovery";

/** Those that can take over, or stand in the way of, a rule. */
export const RIVALS = [CUSTOM_DND5E, MALADIES, MIDI_QOL, REST_RECOVERY];

export const isActive = (id: string): boolean => game.modules.get(id)?.active === true;
