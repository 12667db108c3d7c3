import { expectObject, invalidInput, isRecord, nearestName } from "@time/instant/internal";
import type { Period } from "../declaration/period.js";
import { definePeriod } from "../declaration/source.js";
import { OPTIONS } from "./options.js";
import type { Preset, PresetOptionName } from "./preset.js";
import { findPreset, PRESETS } from "./preset-list.js";

// A batch names the same preset in every row, and a frozen period is checked only once.
const barePeriods = /* @__PURE__ */ new Map<string, Period>();

function expectPreset(name: unknown, field: string): Preset {
  const preset = typeof name === "string" ? findPreset(name) : undefined;
  if (preset !== undefined) return preset;
  const names = PRESETS.map((one) => one.name);
  const nearest = typeof name === "string" ? nearestName(name, names) : undefined;
  const fix = nearest
    ? `Did you mean "${nearest}"?`
    : 'Name one, like "prometheus.query_range", or declare the period.';
  throw invalidInput(field, "the name of a preset", name, fix);
}

function barePeriod(name: string, field: string): Period {
  const period = barePeriods.get(name) ?? definePeriod(expectPreset(name, field).period, field);
  barePeriods.set(name, period);
  return period;
}

function periodWithOptions(given: Record<string, unknown>, field: string): Period {
  const preset = expectPreset(given.preset, `${field}.preset`);
  const names = Object.keys(preset.options) as PresetOptionName[];
  expectObject(given, field, ["preset", ...names]);
  let { period } = preset;
  for (const name of names) {
    if (given[name] !== undefined) period = OPTIONS[name](period, given[name], `${field}.${name}`);
  }
  return definePeriod(period, field);
}

/**
 * A checked, frozen period from a preset's name, a preset with options, or a declaration. `field` names the value in a
 * `TimeError`.
 *
 * @example toPeriod({ preset: "prometheus.query_range", step: "15s", retention: "15d" })
 */
export function toPeriod(value: unknown, field = "period"): Period {
  if (typeof value === "string") return barePeriod(value, field);
  if (isRecord(value)) return value.preset === undefined ? definePeriod(value, field) : periodWithOptions(value, field);
  const fix = 'Give a name such as "prometheus.query_range", {"preset": NAME, …options} or {"forms": […]}.';
  throw invalidInput(field, "a preset or a declaration", value, fix);
}
