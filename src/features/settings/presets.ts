import { PRESETS, settings, type Preset, type Setting, type Value } from "../../core/settings.ts";

const governed = (): Setting[] => settings.filter(setting => setting.presets);
const valueIn = (preset: Preset, setting: Setting): Value => setting.presets?.[preset] ?? setting.initial;

/** The preset that the switches stand at, if any. */
export function currentPreset(): Preset | undefined {
  return PRESETS.find(preset => governed().every(setting => setting.chosen() === valueIn(preset, setting)));
}

export async function applyPreset(preset: Preset): Promise<void> {
  const differing = governed().filter(setting => setting.chosen() !== valueIn(preset, setting));
  await Promise.all(differing.map(setting => setting.set(valueIn(preset, setting))));
}
