import type { InstantText } from "@time/instant";
import { expectObject } from "@time/instant/internal";
import type { Arguments } from "@time/period-form";
import type { JsonSchema } from "@time/period-form/schema";
import type { TimeRange } from "@time/range";
import { toUtcRange } from "@time/range/interval";
import { type Binding, defineBinding } from "../binding/binding.js";
import { readTurn, type Turn } from "../binding/turn.js";
import type { ChosenCalls, Refusal } from "./choice.js";
import { chooseCalls } from "./choose-calls.js";
import type { Receipt } from "./receipt.js";
import { hasPeriod, readAsReceived, type Setting, toolClockAt, type WindowSetting } from "./setting.js";
import { NO_RECEIPT, withTimes } from "./times-receipt.js";
import { receiptOf } from "./window-receipt.js";

/** The calls to make for one call of the model's. */
export interface Run {
  readonly action: "run";
  /** The complete arguments of each, in time order. */
  readonly calls: Arguments[];
  /** The range that each reads. It is empty if the receipt claims none. */
  readonly ranges: TimeRange[];
  readonly receipt: Receipt;
}

/** What becomes of one call of the model's. */
export type BoundCall = Run | Refusal;

/** Checks a binding and a turn, and puts them together. */
export function settingOf(binding: Binding, turn: Turn, schema: JsonSchema = {}): Setting {
  return { binding: defineBinding(binding), schema: expectObject(schema, "schema"), turn, window: readTurn(turn) };
}

function readWindow(choice: ChosenCalls, now: InstantText, setting: WindowSetting): Pick<Run, "ranges" | "receipt"> {
  const readings = choice.readsNoRange ? [] : choice.calls.map((call) => readAsReceived(call, setting, now));
  const reads = readings.filter((reading) => "interval" in reading);
  const [first, last] = [reads[0], reads.at(-1)];
  const whole = first && last && { ...first, interval: { from: first.interval.from, to: last.interval.to } };
  const ranges = reads.map(({ interval }) => toUtcRange(interval));
  return { ranges, receipt: receiptOf(choice, whole, now, setting) };
}

/** Reads the chosen calls back as the tool will when it gets them, which is all that a receipt rests on. */
export function runOf(choice: ChosenCalls, dispatchedAt: InstantText, setting: Setting): Run {
  const now = toolClockAt(dispatchedAt, setting);
  const { ranges, receipt } = hasPeriod(setting)
    ? readWindow(choice, now, setting)
    : { ranges: [], receipt: NO_RECEIPT };
  return { action: "run", calls: choice.calls, ranges, receipt: withTimes(receipt, choice, now, setting.turn) };
}

/**
 * Turns one call of the model's into the calls that the tool should get, with a receipt, or into a refusal. Nothing
 * that the model writes makes it throw. With the tool's own `schema`, the calls also heed its defaults and what it
 * requires.
 *
 * @example bindCall({ query: "up", window: "yesterday" }, { period }, { now, zone: "Europe/Berlin" })
 */
export function bindCall(
  args: Arguments,
  binding: Binding,
  turn: Turn,
  dispatchedAt: InstantText = turn?.now,
  schema?: JsonSchema,
): BoundCall {
  const setting = settingOf(binding, turn, schema);
  const choice = chooseCalls(expectObject(args, "arguments"), toolClockAt(dispatchedAt, setting), setting);
  return choice.action === "run" ? runOf(choice, dispatchedAt, setting) : choice;
}
