import type { InstantText } from "@time/instant";
import { type Slot, valueAt } from "@time/period-form";
import { describeTime, isReadOnly, slotsOfTime, type Time, type TimeDeclaration } from "@time/period-form/times";
import { subtractRange, type TimeRange } from "@time/range";
import { toInterval, toUtcRange } from "@time/range/interval";
import { clockLine, type Turn } from "../binding/turn.js";
import type { ChosenCalls } from "./choice.js";
import { readTimeIn } from "./read-time.js";
import type { Receipt } from "./receipt.js";

/** The receipt of a call that names no time. It says nothing. */
export const NO_RECEIPT: Receipt = { asked: null, read: null, extra: [], missing: [], text: "" };

function rangeOf(time: Time | undefined): TimeRange | undefined {
  if (!time || !("from" in time) || !time.from || !time.to || time.from === time.to) return undefined;
  return toUtcRange(toInterval({ from: time.from, to: time.to }));
}

/** A warning for each date that is sent as one to leave out, where the tool does not say that it does. */
function doubtsAbout(declared: TimeDeclaration, slots: readonly Slot[]): string[] {
  const ends = declared.kind === "span" ? [declared.start, declared.end] : [];
  return slots
    .filter(({ argument }) => ends.some((end) => end?.edgeAssumed && end.argument === argument))
    .map(({ label }) => ` The tool may also have read the day in ${label}: leave out any results from it.`);
}

/** A receipt that also has a call's other times, read back as the tool will when its clock is at `now`. */
export function withTimes(
  receipt: Receipt,
  { calls: [args = {}], times = [] }: ChosenCalls,
  now: InstantText,
  turn: Turn,
): Receipt {
  const sent = times.flatMap(({ time: declared, said, widened }) => {
    const { time } = readTimeIn(args, declared, { ...turn, now });
    const slots = slotsOfTime(declared).filter(({ isZone, path }) => !isZone && valueAt(args, path) != null);

    // A length that the model wrote depends on no clock or zone, so there is nothing to tell of it.
    return time && (said || !("duration" in time)) ? [{ time, declared, slots, said, widened }] : [];
  });
  if (sent.length === 0) return receipt;

  const sentences = sent.map(({ time, declared, slots, said, widened }) => {
    const where = slots.map(({ label }) => label).join(" and ");
    const wider = widened && said ? ` That is more than was asked for: ${describeTime(said, turn.zone)}.` : "";
    const doubts = said ? doubtsAbout(declared, slots).join("") : "";
    return `${isReadOnly(declared) ? "Read" : "Set"}: ${describeTime(time, turn.zone)}, in ${where}.${wider}${doubts}`;
  });
  const span = receipt === NO_RECEIPT ? sent.find(({ time }) => rangeOf(time)) : undefined;
  const read = rangeOf(span?.time);
  const asked = rangeOf(span?.said) ?? read;
  return {
    ...receipt,
    ...(read && asked && { asked, read, extra: span?.widened ? subtractRange(read, asked) : [] }),
    times: sent.map(({ time, slots }) => ({ arguments: slots.map(({ argument }) => argument), time })),
    text: [receipt.text || clockLine(turn), ...sentences].join(" "),
  };
}
