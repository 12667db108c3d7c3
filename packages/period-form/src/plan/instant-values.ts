import type { Timestamp } from "@time/instant";
import type { Arguments } from "../arguments/path.js";
import { isClosed } from "../declaration/layout.js";
import type { Period } from "../declaration/period.js";
import { sourceOf } from "../declaration/source.js";
import { toTick } from "../spellings/spellings.js";
import { type CallContext, ParsedContext } from "./context.js";
import { writeRange, writingZoneOf } from "./write-call.js";

/** The values of a call that reads one instant. It is in both bounds, so that the tool may take either. */
export function instantValues(at: Timestamp, period: Period, context: CallContext): Arguments | undefined {
  const layout = sourceOf(period).layouts.find(isClosed);
  const zone = layout && writingZoneOf(layout, new ParsedContext(context));
  if (!layout || !zone) return undefined;
  const [from, to] = [
    { ...layout.from, early: false },
    { ...layout.to, early: false },
  ];
  return writeRange({ ...layout, from, to }, { from: toTick(at, -1, from), to: toTick(at, -1, to) }, zone)?.values;
}
