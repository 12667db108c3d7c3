import { type Interval, toUtcRange } from "@time/range/interval";
import { describeRange } from "@time/range/resolve";
import { type Arguments, applyValues, explainRefusal } from "../index.js";
import {
  type Cover,
  explainUnread,
  type Job,
  type Read,
  readSlot,
  type Slot,
  type Unread,
  withSlot,
} from "../internal/index.js";
import { asClause } from "./clause.js";
import type { Verdict } from "./compare.js";
import type { Trial } from "./trial.js";

/** A range on the person's clock. The millisecond by which a look-back holds now is left unsaid. */
export function inWords({ from, to }: Interval, { clock }: Job): string {
  const now = clock.givenNow;
  const said = now && clock.isJustNow({ from: now, to }) && from.epochSec < now.epochSec ? now : to;
  return describeRange(toUtcRange({ from, to: said }), clock.givenZone?.name ?? "UTC");
}

/** A range and the window in words, with their zone said once. */
function besideAsked(read: Interval, job: Job): [read: string, asked: string] {
  const [sent, asked] = [inWords(read, job), inWords(job.asked.bounds, job)];
  const place = sent.slice(sent.lastIndexOf(" ("));
  return [asked.endsWith(place) ? sent.slice(0, -place.length) : sent, asked];
}

/** A call can be exact and still be one that the tool refuses, most often as too long. */
function explainExact(trial: Trial, isRefused: boolean): string {
  const exact = `The call reads what was asked for: ${inWords(trial.job.asked.bounds, trial.job)}`;
  return isRefused ? `${exact}, but the tool refuses it. ${advise(trial)}` : `${exact}.`;
}

function explainPlanned(read: Interval, job: Job, { calls }: Cover): string {
  const [sent, asked] = besideAsked(read, job);
  if (calls.length === 1) return `The call reads ${sent}, which is the closest that the tool can come to ${asked}.`;
  return `The call reads ${sent}. It is one of the ${calls.length} calls that the tool needs to read ${asked}.`;
}

/** The values with each search text whole, since sending the qualifiers alone would lose the search. */
function withSearchWords(values: Arguments, fixed: Arguments, slots: readonly Slot[]): Arguments {
  const texts = slots.flatMap((slot) => (slot.qualifier ? { ...slot, qualifier: undefined } : []));
  return texts.reduce((shown, text) => withSlot(shown, text, readSlot(fixed, text)), values);
}

function advise({ args, job, plan, period }: Trial): string {
  if (typeof plan === "string") return `No call can read that: ${asClause(explainRefusal(plan, period))}.`;
  const { calls } = plan;
  const slots = job.source.layouts.flatMap((layout) => layout.slots);
  const written = calls[0]?.values as Arguments;
  const values = slots.some(({ qualifier }) => qualifier)
    ? withSearchWords(written, applyValues(args, written, period), slots)
    : written;
  const dropped = slots
    .filter((slot) => readSlot(args, slot) !== undefined && readSlot(values, slot) === undefined)
    .map((slot) => slot.label);
  const sending = JSON.stringify(values) + (dropped.length > 0 ? ` and no ${[...new Set(dropped)].join(" or ")}` : "");
  return calls.length === 1 ? `Send ${sending}.` : `Make ${calls.length} calls, the first with ${sending}.`;
}

function describeWrong({ read, unread, args, job, plan }: Trial, clause: string | undefined): string {
  if (read)
    return `The call reads ${besideAsked(read.interval, job).join(" instead of ")}${clause ? `: ${clause}` : ""}`;
  const asked = inWords(job.asked.bounds, job);
  if (unread?.problem === "absent")
    return `The call names no window, so the tool would read its default instead of ${asked}`;
  return `The call fails to name ${asked}: ${clause ?? asClause(explainUnread(unread as Unread, args, typeof plan === "string"))}`;
}

/** What a call reads and, if that is wrong, the mistake where one is known, and what to send or why nothing can be. */
export function explainCall(
  trial: Trial,
  verdict: Verdict,
  planned: boolean,
  refused: boolean,
  clause?: string,
): string {
  if (verdict === "exact") return explainExact(trial, refused);
  if (planned) return explainPlanned((trial.read as Read).interval, trial.job, trial.plan as Cover);
  return `${describeWrong(trial, clause)}. ${advise(trial)}`;
}
