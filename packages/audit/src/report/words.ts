import type { AuditSummary } from "../traces/summary.js";

/** A whole number with commas between its thousands. */
export const formatCount = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ",");

/** Such as `1 call` or `1,200 calls`. */
export const counted = (count: number, noun: string): string =>
  `${formatCount(count)} ${noun}${count === 1 ? "" : "s"}`;

/** A share in percent, which is 0% or 100% only if it is exactly that. */
export function percent(part: number, whole: number): string {
  const share = (100 * part) / whole;
  if (part > 0 && share < 0.1) return "<0.1%";
  return part < whole && share > 99.9 ? ">99.9%" : `${Number(share.toFixed(share < 10 || share > 99 ? 1 : 0))}%`;
}

/** The audit's outcome in a sentence. */
export function headlineOf({ calls, findings, isEmpty }: AuditSummary): string {
  if (isEmpty) return "Nothing could be checked";
  const checked = counted(calls.right + calls.wrong, "checked call");
  if (calls.wrong > 0) return `${formatCount(calls.wrong)} of ${checked} got the time wrong`;
  return findings > 0
    ? `${counted(findings, "time mistake")} in the agent's own words`
    : `No time mistake in ${checked}`;
}

const CURES = {
  now: "Some records have no time. Log each one's, as created or timestamp, or give --now.",
  zone: "Some records have no zone. Log the person's, as timezone, or give --zone.",
  "zone-name": "Some records name a zone that is no IANA zone. Log one such as America/Los_Angeles.",
  "app-zone": 'Some tools work in the app\'s zone. In the config, name their zone, or set wallZone to "person".',
} as const;

/** What to supply so that more is checked. */
export function adviceOn(summary: AuditSummary): string[] {
  const advice: string[] = summary.lacks.map((lack) => CURES[lack]);
  if (summary.isEmpty && summary.calls.unchecked === 0 && summary.records > summary.errors) {
    advice.push(
      "No tool call with a time in it was found. If the traces leave out the messages, turn their capture on.",
    );
  }
  return advice;
}
