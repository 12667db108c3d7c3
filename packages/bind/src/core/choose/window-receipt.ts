import { addTime, compareInstants, type InstantText } from "@time/instant";
import type { Job, Read } from "@time/period-form";
import { compare, inWords } from "@time/period-form/check";
import { type Interval, intersect, later, subtract, toInterval, toUtcRange } from "@time/range/interval";
import { describeInstant } from "@time/range/resolve";
import { clockLine } from "../binding/turn.js";
import type { ChosenCalls } from "./choice.js";
import type { Receipt } from "./receipt.js";
import { jobAt, readAsReceived, type WindowSetting } from "./setting.js";

/** The part of the window that is still to come, for a tool that can only read up to now. */
function pendingPart({ interval, layout }: Read, { asked, source, context }: Job): Interval | undefined {
  if (layout.to && source.direction !== "past") return undefined;
  const part = intersect(asked.bounds, { from: later(interval.to, context.now), to: asked.bounds.to });
  return part && !context.isJustNow(part) ? part : undefined;
}

function expiredPart({ asked, source, context }: Job): Interval | undefined {
  if (source.retentionSec === undefined) return undefined;
  return intersect(asked.range, { from: asked.range.from, to: addTime(context.now, -source.retentionSec) });
}

/** Whether the calls start later than they would have at the turn's clock, as a look-back or "now-1h" does. */
function hasShifted({ calls: [first = {}] }: ChosenCalls, { interval }: Read, setting: WindowSetting): boolean {
  const inTurn = readAsReceived(first, setting);
  return "interval" in inTurn && compareInstants(inTurn.interval.from, interval.from) < 0;
}

/** The receipt for calls that together read `read`, when the tool's clock is at `now`. */
export function receiptOf(
  choice: ChosenCalls,
  read: Read | undefined,
  now: InstantText,
  setting: WindowSetting,
): Receipt {
  const { binding, turn } = setting;
  const sentences = [clockLine(turn), choice.note];
  const text = () => sentences.filter(Boolean).join(" ");
  const asked = choice.asked && !choice.readsNoRange ? toUtcRange(toInterval(choice.asked.range)) : null;
  if (choice.readsNoRange) sentences.push("This kind of call reads no time range, so its result covers none.");
  if (read === undefined) return { asked, read: null, extra: [], missing: [], text: text() };

  const { filtersToAsked, capped, retention } = binding.period;
  const readRange = toUtcRange(read.interval);
  const job = jobAt(choice.asked ?? { range: readRange }, now, setting);
  const { extra, missing: unread } = compare(read.interval, read.layout, job);
  const [pending, expired] = [pendingPart(read, job), expiredPart(job)];
  const missing = pending ? unread.flatMap((part) => subtract(part, pending)) : unread;

  const say = (label: string, ...parts: (Interval | undefined)[]) => {
    const words = parts.flatMap((part) => (part ? inWords(part, job) : []));
    if (words.length > 0) sentences.push(`${label}: ${words.join(" and ")}.`);
  };
  const shown = (filtersToAsked && intersect(read.interval, job.asked.range)) || read.interval;
  const { from, to } = toUtcRange(shown);
  const inCalls = choice.calls.length > 1 ? ` in ${choice.calls.length} calls` : "";
  sentences.push(`Read${inCalls}: ${inWords(shown, job)}; in UTC, from ${from} up to ${to}.`);
  if (now !== turn.now && missing.length > 0 && hasShifted(choice, read, setting)) {
    sentences.push(`The call ran at ${describeInstant(now, turn.zone)}, so its look-back shifted.`);
  }
  if (!filtersToAsked) say("Read but not asked for", ...extra);
  if (capped && extra.length > 0) {
    sentences.push("The tool limits its results, so matches in the window that was asked for may have been lost.");
  }
  say("Asked for but not read", ...missing);
  say("Still to come", pending && { from: later(job.asked.bounds.from, job.context.now), to: pending.to });
  say(`Expired, as the tool keeps only the last ${retention}`, expired);
  return {
    asked,
    read: readRange,
    extra: extra.map(toUtcRange),
    missing: missing.map(toUtcRange),
    ...(pending && { pending: toUtcRange(pending) }),
    ...(expired && { partlyBeyondRetention: true as const }),
    text: text(),
  };
}
