import { isTimeError } from "@time/instant";
import { expectObject, expectOneOf, invalidInput } from "@time/instant/internal";
import { definePeriod, type Period } from "@time/period-form";
import type { When } from "@time/period-form/schema";
import { defineTime, type TimeDeclaration } from "@time/period-form/times";
import { tryWindow } from "./try-window.js";

/** How one tool takes its times. It has a `period`, or `times`, or both. */
export interface Binding {
  /** The window that it reads. */
  readonly period?: Period;
  /** Its other times: points, spans and lengths. */
  readonly times?: readonly TimeDeclaration[];
  /** For times that are inferred: the tool changes nothing, so it may be sent more than was asked. */
  readonly readsOnly?: boolean;
  /** `window` (the default) has the model name a window in words. `guard` checks the arguments that it writes. */
  readonly mode?: "window" | "guard";
  /** In `guard` mode, what becomes of a call that differs from the turn's window. The default is `refuse`. */
  readonly onMismatch?: "report" | "repair" | "refuse";
  /** Whether one window may become several calls. The default is no. */
  readonly safeToRepeat?: boolean;
  /** The window of a call that names none, in a turn that has none. */
  readonly defaultWindow?: string;
  /** The argument that the model writes its window in. The default is `window`. */
  readonly windowArgument?: string;
  /** The tool reads a range only in calls with these values. A list means any of its items, and `null` no value. */
  readonly when?: When;
}

/** A binding that has been validated, with its defaults written out. */
export interface DefinedBinding extends Required<Omit<Binding, "period" | "readsOnly" | "defaultWindow">> {
  readonly period: Period | undefined;
  readonly defaultWindow: string | undefined;
}

/** The keys of a `Binding`. */
export const BINDING_KEYS: readonly string[] = [
  "period",
  "times",
  "readsOnly",
  "mode",
  "onMismatch",
  "safeToRepeat",
  "defaultWindow",
  "windowArgument",
  "when",
];

// A window such as "since 2030" is well formed, yet runs forward only at some clocks.
const LATE_AND_EARLY = ["8000-12-30T23:59Z", "1000-01-02T00:00Z"];

const defined = /* @__PURE__ */ new WeakSet<object>();

/** Validates a binding, and throws a `TimeError` that names the first key at fault, under `field`. */
export function defineBinding(value: unknown, field = "binding"): DefinedBinding {
  const given = expectObject(value, field, BINDING_KEYS);
  if (defined.has(given)) return value as DefinedBinding;
  const { windowArgument = "window", when = {}, times = [] } = given;
  if (!Array.isArray(times)) throw invalidInput(`${field}.times`, "a list of times", times, "Put it in brackets.");
  expectOneOf(given.readsOnly, `${field}.readsOnly`, [true, false], false);
  if (typeof windowArgument !== "string" || !/^[a-z][\w.-]*$/i.test(windowArgument)) {
    throw invalidInput(`${field}.windowArgument`, "a plain name", windowArgument, 'Write it like "time_window".');
  }
  const binding = Object.freeze({
    period: given.times && given.period === undefined ? undefined : definePeriod(given.period, `${field}.period`),
    times: times.map((time, index) => defineTime(time, `${field}.times.${index}`)),
    mode: expectOneOf(given.mode, `${field}.mode`, ["window", "guard"], "window"),
    onMismatch: expectOneOf(given.onMismatch, `${field}.onMismatch`, ["report", "repair", "refuse"], "refuse"),
    safeToRepeat: expectOneOf(given.safeToRepeat, `${field}.safeToRepeat`, [true, false], false),
    defaultWindow: expectWindow(given.defaultWindow, `${field}.defaultWindow`),
    windowArgument,
    when: expectObject(when, `${field}.when`),
  });
  defined.add(binding);
  return binding;
}

function expectWindow(window: unknown, field: string): string | undefined {
  if (window === undefined) return undefined;
  const readings = LATE_AND_EARLY.map((now) => tryWindow(window, { now, zone: "UTC" }, field));
  if (readings.every(isTimeError)) throw readings[0];
  return window as string;
}
