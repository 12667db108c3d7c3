import { isRecord } from "@time/instant/internal";
import { findPreset } from "./preset-list.js";

/** A declaration's own `when`, else that of the preset which its `period` names. */
export function whenOf({ period, when }: { readonly period?: unknown; readonly when?: unknown }): unknown {
  const name = isRecord(period) ? period.preset : period;
  return when ?? (typeof name === "string" ? findPreset(name)?.when : undefined);
}
