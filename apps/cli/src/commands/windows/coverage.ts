import { describeElapsed } from "@time/duration";
import { parseInstant, toEpochNano } from "@time/instant";
import { intersectRanges, rangeLength, type TimeRange } from "@time/range";
import { withoutNowsMillisecond } from "@time/tools";
import type { Fact } from "../../terminal/blocks.js";
import type { Block } from "../../terminal/report.js";
import { type StretchKind, signOf, timeline } from "../../terminal/timeline.js";
import type { UsedClock } from "./ask-window-tool.js";
import { inWords } from "./window-facts.js";

/** How calls cover a window, as a tool answered it. */
export interface Coverage {
  /** What each call reads, in order, with no gap. */
  readonly reads: readonly TimeRange[];
  readonly extra: readonly TimeRange[];
  readonly missing: readonly TimeRange[];
  readonly pending: readonly TimeRange[];
}

const DIFFERENCES = ["missing", "extra", "pending"] as const;

const position = (instant: string): bigint => toEpochNano(parseInstant(instant));
const stretch = (kind: StretchKind, { from, to }: TimeRange) => ({ kind, from: position(from), to: position(to) });

/** The timeline of asked against read, or nothing if no call reads anything. */
export function coverageTimeline(asked: TimeRange, coverage: Coverage): Block {
  const [first, last] = [coverage.reads[0], coverage.reads.at(-1)];
  if (!first || !last) return [];
  const shared = intersectRanges(asked, { from: first.from, to: last.to });
  const differences = DIFFERENCES.flatMap((kind) => coverage[kind].map((range) => stretch(kind, range)));
  const joints = coverage.reads.slice(1).map(({ from }) => position(from));
  return timeline(shared ? [stretch("shared", shared), ...differences] : differences, joints);
}

/** Each part in which asked and read differ, beside its glyph on the timeline. */
export function differenceFacts(coverage: Coverage, used: UsedClock): Fact[] {
  const sized = (range: TimeRange) => {
    const said = withoutNowsMillisecond(range, used.now);
    return `${describeElapsed(rangeLength(said))}: ${inWords(said, used)}`;
  };
  return DIFFERENCES.flatMap((kind) => coverage[kind].map((range): Fact => [kind, sized(range), signOf(kind)]));
}

/** The coverage of one checked call. */
export function coverageOfCall(call: Pick<Coverage, "extra" | "missing"> & { read: TimeRange | null }): Coverage {
  return { reads: call.read ? [call.read] : [], extra: call.extra, missing: call.missing, pending: [] };
}
