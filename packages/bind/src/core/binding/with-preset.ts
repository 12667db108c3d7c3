import { toPeriod, whenOf } from "@time/period-form/presets";
import type { Binding } from "./binding.js";

/** A binding whose period is written out. A preset also brings its `when`, unless the binding has its own. */
export function withPreset(binding: { readonly period?: unknown; readonly when?: unknown }, field: string): Binding {
  const { period } = binding;
  if (period === undefined) return binding as Binding;
  const when = whenOf(binding);
  return { ...binding, period: toPeriod(period, `${field}.period`), ...(when !== undefined && { when }) } as Binding;
}
