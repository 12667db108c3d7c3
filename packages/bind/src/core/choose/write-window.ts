import type { InstantText } from "@time/instant";
import {
  type Arguments,
  applyValues,
  bestCover,
  type Cover,
  DEFAULT_MAX_CALLS,
  explainRefusal,
  type Job,
  type TimeRefusal,
  valueAt,
  type WindowToConvert,
  withStepLimit,
} from "@time/period-form";
import { fitsSlot, withRequired } from "@time/period-form/schema";
import { type Interval, sameInterval, toUtcRange } from "@time/range/interval";
import { type ChosenCalls, type Refusal, refuse } from "./choice.js";
import { jobAt, readAsReceived, slotsOf, type WindowSetting } from "./setting.js";

interface Written extends Cover {
  readonly args: Arguments[];
  readonly isLookback: boolean;
}

/** A value that a form would send, and that the tool's schema does not take. */
interface Misfit {
  readonly label: string;
  readonly value: unknown;
}

/** The best cover that passes the tool's schema, and that no default there overrides. */
function writeCover(
  args: Arguments,
  job: Job,
  now: InstantText,
  maxCalls: number,
  setting: WindowSetting,
  misfits: Misfit[],
): Written | TimeRefusal {
  const best = bestCover(job, maxCalls);
  if (typeof best === "string") return best;
  const { binding, schema } = setting;
  const { layouts } = job.source;
  const slots = slotsOf(binding);
  const written = best.cover.calls.map(({ values }) =>
    withRequired(applyValues(args, values, binding.period), slots, schema),
  );
  const isObeyed = written.every((call, index) => {
    const read = readAsReceived(call, setting, now);
    const sent = best.cover.calls[index]?.sent as Interval;
    const misfit = slots.find((slot) => !fitsSlot(call, slot, schema));
    if (misfit) misfits.push({ label: misfit.label, value: valueAt(call, misfit.path) });
    return "interval" in read && sameInterval(read.interval, sent) && !misfit;
  });
  if (isObeyed) return { ...best.cover, args: written, isLookback: layouts[best.form]?.form.kind === "lookback" };
  const source = { ...job.source, layouts: layouts.filter((_, form) => form !== best.form) };
  return writeCover(args, { ...job, source }, now, maxCalls, setting, misfits);
}

/**
 * Writes a window into a call's arguments, as one call or several. A look-back is measured from the tool's clock, so
 * it is written for `now`, when the tool will get it.
 */
export function writeWindow(
  args: Arguments,
  asked: WindowToConvert,
  now: InstantText,
  setting: WindowSetting,
  maxCalls: number = setting.binding.safeToRepeat ? DEFAULT_MAX_CALLS : 1,
): ChosenCalls | Refusal {
  const { binding, turn } = setting;
  const misfits: Misfit[] = [];
  function writeAt(at: InstantText, most: number): Written | TimeRefusal {
    const job = jobAt(asked, at, setting);
    return writeCover(args, { ...job, source: withStepLimit(job.source, args) }, at, most, setting, misfits);
  }
  function write(most: number): Written | TimeRefusal {
    const inTurn = writeAt(turn.now, most);
    return now !== turn.now && typeof inTurn !== "string" && inTurn.isLookback ? writeAt(now, most) : inTurn;
  }
  const written = write(maxCalls);
  if (typeof written !== "string") return { action: "run", calls: written.args, asked };
  if (typeof writeAt(turn.now, maxCalls) !== "string") {
    return refuse(
      written,
      "Time has passed, so its look-back no longer reaches the window's start. Start later.",
      turn,
    );
  }

  const split = maxCalls === 1 ? write(DEFAULT_MAX_CALLS) : written;
  const misfit = misfits.find(({ value }) => value !== undefined);
  if (split === "no-form-holds" && misfit) {
    const why = `The window needs ${JSON.stringify(misfit.value)} in ${misfit.label}, which the tool's schema does not allow.`;
    return refuse(split, `${why} Ask for a window that it can hold, such as a shorter one.`, turn);
  }
  if (typeof split === "string") return refuse(written, explainRefusal(written, binding.period), turn);
  const { from, to } = toUtcRange(split.calls[0]?.sent as Interval);
  const advice = `Ask for one part at a time, starting with "${from}/${to}".`;
  return refuse(written, `The window takes ${split.calls.length} calls, and this tool makes only one. ${advice}`, turn);
}
