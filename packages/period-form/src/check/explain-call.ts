import { type Interval, toUtcRange } from "@time/range/interval";
import { describeRangeParts } from "@time/range/resolve";
import type { Cover } from "../plan/cover.js";
import type { Job } from "../plan/job.js";
import { unreadClause } from "../read/explain-unread.js";
import type { Read } from "../read/read-call.js";
import type { Unread } from "../read/read-form.js";
import type { Mistake } from "./causes.js";
import type { Verdict } from "./compare.js";
import { mistakeClause } from "./explain-mistake.js";
import type { Trial } from "./trial.js";

/** An explanation, in whole sentences. */
export interface Explanation {
  /** What the call reads and, if that is wrong, the mistake where one is known. */
  readonly finding: string;
  /** What to send instead, or why nothing can be. */
  readonly advice: string | undefined;
}

/** The millisecond by which a look-back holds now is left unsaid. */
function partsOf({ from, to }: Interval, { context }: Job): { times: string; place: string } {
  const now = context.givenNow;
  const said = now && context.isJustNow({ from: now, to }) && from.epochSec < now.epochSec ? now : to;
  return describeRangeParts(toUtcRange({ from, to: said }), context.givenZone?.name ?? "UTC");
}

/** A range on the person's clock. */
export function inWords(range: Interval, job: Job): string {
  const { times, place } = partsOf(range, job);
  return `${times} ${place}`;
}

/** A range and the window in words, with their zone said once. */
function besideAsked(read: Interval, job: Job): [read: string, asked: string] {
  const { times, place } = partsOf(read, job);
  return [place === partsOf(job.asked.bounds, job).place ? times : `${times} ${place}`, inWords(job.asked.bounds, job)];
}

function explainPlanned(read: Interval, job: Job, { calls }: Cover): string {
  const [sent, asked] = besideAsked(read, job);
  if (calls.length === 1) return `The call reads ${sent}, which is the closest that the tool can come to ${asked}.`;
  return `The call reads ${sent}. It is one of the ${calls.length} calls that the tool needs to read ${asked}.`;
}

function describeWrong({ read, unread, args, job, plan }: Trial, clause: string | undefined): string {
  if (read)
    return `The call reads ${besideAsked(read.interval, job).join(" instead of ")}${clause ? `: ${clause}` : ""}`;
  const asked = inWords(job.asked.bounds, job);
  if (unread?.problem === "absent")
    return `The call names no window, so the tool would read its default instead of ${asked}`;
  return `The call fails to name ${asked}: ${clause ?? unreadClause(unread as Unread, args, typeof plan === "string")}`;
}

/** What a call reads. `mistake` is the first that gives the call. */
export function describeCall(
  trial: Trial,
  verdict: Verdict,
  planned: boolean,
  refused: boolean,
  mistake?: Mistake,
): string {
  const { job, read, plan } = trial;
  if (verdict === "exact") {
    // A call can be exact and still be one that the tool refuses, most often as too long.
    return `The call reads what was asked for: ${inWords(job.asked.bounds, job)}${refused ? ", but the tool refuses it" : ""}.`;
  }
  if (planned) return explainPlanned((read as Read).interval, job, plan as Cover);
  return `${describeWrong(trial, mistake && mistakeClause(mistake, trial))}.`;
}

/** Each verdict, as a heading. */
export const VERDICT_HEADLINES: Readonly<Record<Verdict, string>> = {
  exact: "Exact: the call reads the window",
  wider: "Wider: the call reads more than the window",
  narrower: "Narrower: the call misses part of the window",
  shifted: "Shifted: the call misses part of the window, and reads outside it",
  disjoint: "Disjoint: the call reads none of the window",
  unreadable: "Unreadable: the call's arguments name no window",
  absent: "Absent: the call sends no window, so the tool's default would run",
};
