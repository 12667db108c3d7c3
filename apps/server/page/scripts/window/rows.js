/** @import { CallCheck } from "@time/period-form/check" */
/** @import { Plan } from "@time/period-form" */
/** @import { TimeRange } from "@time/range" */

/**
 * @typedef {object} Row One range of a timeline.
 * @property {"asked" | "read" | "missing" | "extra" | "pending"} kind
 * @property {TimeRange} range
 * @property {string[]} [cuts] The instants at which one call stops and the next starts.
 */

/**
 * @param {Row["kind"]} kind
 * @param {readonly (TimeRange | null | undefined)[]} ranges
 * @returns {Row[]}
 */
const rowsOf = (kind, ranges) => ranges.flatMap((range) => (range ? { kind, range } : []));

/** What a checked call reads, misses and adds. */
export function rowsOfCheck(/** @type {CallCheck} */ { read, missing, extra }) {
  return [...rowsOf("read", [read]), ...rowsOf("missing", missing), ...rowsOf("extra", extra)];
}

/** What a plan's calls read together, add, and leave for later. @returns {Row[]} */
export function rowsOfPlan(/** @type {Plan} */ plan) {
  if (!plan.calls) return [];
  const [from = "", ...cuts] = plan.calls.map(({ sent }) => sent.from);
  const range = { from, to: plan.calls.at(-1)?.sent.to ?? from };
  return [{ kind: "read", range, cuts }, ...rowsOf("extra", plan.extra), ...rowsOf("pending", [plan.pending])];
}
