import type { Arguments } from "@time/period-form";
import type { DefinedBinding } from "../core/binding/binding.js";
import type { Dispatched } from "../core/run/binder.js";

/** One call that was sent to a tool. */
export interface SentCall {
  readonly tool: string;
  /** The arguments as the model wrote them. */
  readonly given: Arguments;
  /** The text of the arguments that the tool got. */
  readonly sent: string;
}

/**
 * A call's line in the log: a `window-check` request with the tool's name, or none if the call has no window to check.
 * Lines are stored, so a key is never dropped or given a new meaning.
 */
export function logLine(
  { tool, given, sent }: SentCall,
  { receipt, turn }: Dispatched<unknown>,
  binding: DefinedBinding,
): string | undefined {
  if (receipt.asked === null || binding.period === undefined) return undefined;
  const { mode, windowArgument, period } = binding;
  const { now, zone, appZone, weekStart, prefer, dateOrder } = turn;
  const named = mode === "window" && given[windowArgument];
  const window = typeof named === "string" && named.trim() !== "" ? named : receipt.asked;
  const rest = JSON.stringify({ window, period, now, zone, appZone, weekStart, prefer, dateOrder }).slice(1);
  return `{"tool":${JSON.stringify(tool)},"arguments":${sent},${rest}`;
}
