import { describeElapsed } from "@time/duration";
import type { Timing } from "../judge/turn.js";
import { type Html, html } from "./html.js";

/** The room at each side, into which an open end runs, in percent. */
const MARGIN = 5;
/** The least width of a stretch, so that a second shows beside a year. */
const LEAST = 3;
/** A gap is drawn at most this many times as long as the rest. */
const LONGEST_GAP = 1.5;

/** Epoch milliseconds, infinite at an open end. A point's are equal. */
interface Extent {
  readonly from: number;
  readonly to: number;
}

function extentOf({ at, from = at, to = at }: Timing): Extent | undefined {
  if (!from && !to) return undefined;
  return { from: from ? Date.parse(from) : -Infinity, to: to ? Date.parse(to) : Infinity };
}

/** A function from each end to its place, in percent. */
function scaleOf(extents: readonly Extent[]): (time: number) => number {
  const ends = [...new Set(extents.flatMap(({ from, to }) => [from, to]))]
    .filter(Number.isFinite)
    .sort((a, b) => a - b);
  const stretches = ends.slice(1).map((to, index) => {
    const from = ends[index] as number;
    return { length: to - from, isGap: !extents.some((extent) => extent.from <= from && to <= extent.to) };
  });
  const covered = stretches.reduce((sum, { length, isGap }) => sum + (isGap ? 0 : length), 0) || Infinity;
  const lengths = stretches.map(({ length, isGap }) => (isGap ? Math.min(length, covered * LONGEST_GAP) : length));
  const total = lengths.reduce((sum, length) => sum + length, 0);
  const room = 100 - 2 * MARGIN - LEAST * lengths.length;
  return (time) => {
    if (!Number.isFinite(time)) return time < 0 ? 0 : 100;
    const before = lengths.slice(0, ends.indexOf(time));
    return before.reduce((place, length) => place + LEAST + (room * length) / total, total === 0 ? 50 : MARGIN);
  };
}

const share = (place: number): string => `${place.toFixed(2)}%`;

function mark(kind: string, { from, to }: Extent, y: number, place: (time: number) => number): Html {
  if (from === to) return html`<circle class="${kind}" cx="${share(place(from))}" cy="${y + 6}" r="6"/>`;
  return html`<rect class="${kind}" x="${share(place(from))}" y="${y}" width="${share(place(to) - place(from))}" height="12" rx="3"/>`;
}

/** How far what was sent lies from what was said, where they do not meet. */
function gapLabel(said: Extent, sent: Extent, place: (time: number) => number): Html | undefined {
  const isEarly = sent.to <= said.from;
  const [from, to] = isEarly ? [sent.to, said.from] : [said.to, sent.from];
  if (from >= to) return undefined;
  const shift = [said.from - sent.from, said.to - sent.to].find(Number.isFinite) ?? to - from;
  const label = `${describeElapsed({ sec: Math.round(Math.abs(shift) / 1000), nano: 0 })} ${isEarly ? "early" : "late"}`;
  const [left, right] = [place(from), place(to)];
  return html`<line class="gap" x1="${share(left)}" x2="${share(right)}" y1="25" y2="25"/>
    <text x="${share(Math.min(Math.max((left + right) / 2, 20), 80))}" y="29" text-anchor="middle">${label}</text>`;
}

/** What was said above what was sent. A long gap between them is drawn shorter, and says how long it is. */
export function timeline({ said, sent }: Readonly<Record<"said" | "sent", Timing>>): Html {
  const [asked, given] = [extentOf(said), extentOf(sent)];
  if (!asked || !given) return html``;
  const place = scaleOf([asked, given]);
  const shared = { from: Math.max(asked.from, given.from), to: Math.min(asked.to, given.to) };
  const isPointWithin =
    given.from === given.to && (given.from === asked.from || (asked.from < given.from && given.from < asked.to));
  return html`<svg class="timeline" width="100%" height="50" role="img" aria-label="Said: ${said.description}. Sent: ${sent.description}.">
    <line x1="0" x2="100%" y1="8" y2="8"/><line x1="0" x2="100%" y1="42" y2="42"/>
    ${mark("said", asked, 2, place)}${mark("wrong", given, 36, place)}
    ${(shared.from < shared.to || isPointWithin) && mark("said", shared, 36, place)}${gapLabel(asked, given, place)}
  </svg>`;
}
