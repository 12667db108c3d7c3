import { expectInteger } from "@time/instant/internal";
import { DEFAULT_GRANULARITY_MS } from "../declaration/facts.js";
import type { Source } from "../declaration/source.js";
import { type CallContext, ParsedContext } from "./context.js";
import { type Asked, askedOf, type WindowToConvert } from "./window.js";

/** A window and a tool, both read. */
export interface Job {
  readonly asked: Asked;
  readonly source: Source;
  readonly context: ParsedContext;
  readonly stepMs: number;
}

/** Reads a window and a context once, for planning and checking. */
export function jobOf(window: WindowToConvert, source: Source, given: CallContext): Job {
  const context = new ParsedContext(given);
  const defaultStepMs = given?.granularityMs ?? DEFAULT_GRANULARITY_MS;
  const stepMs = source.granularityMs ?? expectInteger(defaultStepMs, "granularityMs", 0, Number.MAX_SAFE_INTEGER);
  return { asked: askedOf(window, context), source, context, stepMs };
}
