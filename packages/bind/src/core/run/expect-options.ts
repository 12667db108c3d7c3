import { expectInteger, invalidInput } from "@time/instant/internal";
import { MAX_CALLS } from "@time/period-form";
import type { AdapterOptions } from "./options.js";

/** The keys of `AdapterOptions`. */
export const ADAPTER_KEYS: readonly string[] = ["turn", "onCall", "concurrency", "clock"];

/** Throws a `TimeError` on `field` unless the value is a function. */
export function expectFunction(value: unknown, field: string, example: string): void {
  if (typeof value !== "function") throw invalidInput(field, "a function", value, `Write it like ${example}.`);
}

/** Throws a `TimeError` that names the first option at fault, under `field`. */
export function expectAdapterOptions(options: AdapterOptions<never, never>, field: string): void {
  const { turn, onCall, concurrency, clock } = options;
  expectFunction(turn, `${field}.turn`, "(context) => ({ now, zone })");
  if (onCall !== undefined) expectFunction(onCall, `${field}.onCall`, "(event) => console.log(event)");
  if (concurrency !== undefined) expectInteger(concurrency, `${field}.concurrency`, 1, MAX_CALLS);
  if (clock !== undefined) expectFunction(clock, `${field}.clock`, "() => new Date().toISOString()");
}
