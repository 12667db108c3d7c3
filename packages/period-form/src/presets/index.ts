export type { Preset, PresetOptionName } from "./preset.js";
export { findPreset, PRESETS, presetsOfTool } from "./preset-list.js";
export { toPeriod } from "./to-period.js";
export { whenOf } from "./when-of.js";
