import { describeElapsed } from "@time/duration";
import { rangeLength, type TimeRange } from "@time/range";
import { describeInstant, describeRangeParts } from "@time/range/resolve";
import type { Fact } from "../../terminal/blocks.js";
import type { UsedClock } from "./ask-window-tool.js";
import type { ContextFlags } from "./context-flags.js";

/** A range on the person's clock, whose zone a report gives elsewhere. */
export function inWords(range: TimeRange, used: UsedClock): string {
  return describeRangeParts(range, used.zone ?? "UTC").times;
}

/** A range's exact ends, and how long it is. */
export function boundFacts(range: TimeRange): Fact[] {
  return [
    ["from", range.from],
    ["to", `${range.to} (not included)`],
    ["length", describeElapsed(rangeLength(range))],
  ];
}

/** The clock and the zone that were used, and whether the zone was only the machine's. */
export function contextFacts(used: UsedClock, flags: ContextFlags): Fact[] {
  const zone = `${used.zone ?? "UTC"} (${used.zone ? "this machine's" : "this machine names none"}; --zone sets another)`;
  return [
    ["now", describeInstant(used.now, used.zone ?? "UTC")],
    ["zone", flags.zone ?? zone],
    ["app zone", flags.appZone],
  ];
}
