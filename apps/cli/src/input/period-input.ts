import { existsSync } from "node:fs";
import { findPreset } from "@time/period-form/presets";
import { isInlineJson, readJsonInput } from "./json-input.js";

const PATH = /^-$|[/\\]|\.json$/i;

/** A request's `period`, from a preset's name, a JSON file or inline JSON. */
export async function readPeriodInput(source: string, field = "period"): Promise<string | object> {
  if (findPreset(source)) return source;
  // What is none of the three goes on as a preset's name, so that its error suggests the nearest one.
  return isInlineJson(source) || PATH.test(source) || existsSync(source)
    ? readJsonInput<object>(source, field)
    : source;
}
