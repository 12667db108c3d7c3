import { addTime, compareInstants, type InstantText } from "@time/instant";
import {
  type Arguments,
  granularityMsOf,
  type Job,
  jobOf,
  ParsedContext,
  type Period,
  type Read,
  readSource,
  type Slot,
  sourceOf,
  type Unread,
  type WindowToConvert,
  writtenSlots,
} from "@time/period-form";
import type { JsonSchema } from "@time/period-form/schema";
import { withDefaults } from "@time/period-form/schema";
import { parseNow, toRange } from "@time/range/interval";
import type { ResolvedWindow } from "@time/range/resolve";
import type { DefinedBinding } from "../binding/binding.js";
import type { Turn } from "../binding/turn.js";

/** All that one call is bound in. */
export interface Setting {
  readonly binding: DefinedBinding;
  /** The tool's own schema, or `{}` if it is not known. */
  readonly schema: JsonSchema;
  readonly turn: Turn;
  /** The turn's window. */
  readonly window: ResolvedWindow | undefined;
}

/** The setting of a tool that reads a window. */
export interface WindowSetting extends Setting {
  readonly binding: DefinedBinding & { readonly period: Period };
}

/** Whether the tool reads a window. */
export const hasPeriod = (setting: Setting): setting is WindowSetting => setting.binding.period !== undefined;

/** Every place in the arguments that the period writes to. */
export const slotsOf = ({ period }: DefinedBinding): Slot[] =>
  period ? sourceOf(period).layouts.flatMap(writtenSlots) : [];

/** The tool's clock at an instant. Within one step of the turn's it is the turn's, as the tool can tell no difference. */
export function toolClockAt(instant: InstantText, { binding, turn }: Setting): InstantText {
  const stepLater = addTime(parseNow(turn.now), granularityMsOf(binding.period ?? {}) / 1000);
  return compareInstants(parseNow(instant, "dispatchedAt"), stepLater) > 0 ? instant : turn.now;
}

/** A window of the turn, for a tool whose clock is at `now`. A look-back stays the range that it was in the turn. */
export function jobAt(window: WindowToConvert, now: InstantText, { binding, turn }: WindowSetting): Job {
  const job = jobOf(window, sourceOf(binding.period), turn);
  return now === turn.now ? job : jobOf({ range: toRange(job.asked.bounds) }, job.source, { ...turn, now });
}

/** What arguments name, as they stand. */
export function readAsSent(
  args: Arguments,
  { binding, turn }: WindowSetting,
  now: InstantText = turn.now,
): Read | Unread {
  return readSource(args, sourceOf(binding.period), new ParsedContext({ ...turn, now }));
}

/** What the tool will read. A default in its schema can complete a window, or override one. */
export function readAsReceived(args: Arguments, setting: WindowSetting, now?: InstantText): Read | Unread {
  return readAsSent(withDefaults(args, slotsOf(setting.binding), setting.schema), setting, now);
}
