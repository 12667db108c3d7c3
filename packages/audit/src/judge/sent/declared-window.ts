import { unlessRefused } from "@time/instant/internal";
import {
  type Arguments,
  applyValues,
  argumentOf,
  type Layout,
  ParsedContext,
  type Period,
  planCalls,
  readSlot,
  readSource,
  sourceOf,
  valueAt,
  withSlot,
} from "@time/period-form";
import { toUtcRange } from "@time/range/interval";
import { DAY_MS, type Ms, type Setting } from "../calendar.js";
import type { Fix, JudgedCall, Sent, SentTime } from "./sent.js";

/** The values of a window's ends. Of a search text, whose other words may be private, they are the time terms alone. */
function timeValuesOf(args: Arguments, { slots, from, to }: Layout, restated = args): Arguments {
  const ends = [...new Set([from?.slot ?? slots[0], to?.slot])]
    .filter((slot) => slot !== undefined)
    .filter((slot) => readSlot(restated, slot) !== undefined);
  // An end that a dialect worked out is named only if the call has none of its own.
  const own = ends.filter(({ path }) => valueAt(args, path) !== undefined);
  const named = own.length > 0 ? own : ends;
  const terms = named.reduce((all, slot) => withSlot(all, slot, readSlot(restated, slot)), {} as Arguments);
  return Object.fromEntries(named.map(({ path }) => [argumentOf(path), valueAt(terms, path)]));
}

/** Whether to send `values` as they are would lose a part of the call, or leave its old window in a query. */
function areTerms(args: Arguments, values: Arguments, period: Period): boolean {
  const merged = unlessRefused(() => applyValues(args, values, period));
  const isEdited = ([name, value]: [string, unknown]): boolean =>
    name in values ? JSON.stringify(value) !== JSON.stringify(values[name]) : name in args && value !== args[name];
  return !merged || Object.entries(merged).some(isEdited);
}

/** The window that a call sends under a period, or `undefined` if it is not in the period's spellings. */
export function windowSendOf(call: JudgedCall, period: Period, { now, person }: Setting): Sent | undefined {
  const context = { now: person.write(now), zone: person.zone.name };
  const read = unlessRefused(() => readSource(call.args, sourceOf(period), new ParsedContext(context)));
  if (!read) return undefined;
  if ("problem" in read) {
    if (read.problem !== "no-zone") return undefined;
    const { layout } = read;
    // Only a dialect can tell the time terms of its query from the others.
    const values = sourceOf(period).habits.dialect
      ? { [read.slot.argument]: undefined }
      : timeValuesOf(call.args, layout);
    return { kind: "unread", values, reason: layout.zoneSlot ? "unknown-zone" : "no-app-zone", call };
  }

  const plan = (from: Ms, to: Ms) =>
    from < to
      ? planCalls({ range: { from: person.write(from), to: person.write(to) } }, period, context).calls
      : undefined;
  const values = timeValuesOf(call.args, read.layout, read.restated);
  // What the tool would read at best of the day that a time starts or ends says how coarse it is.
  const floor = (ms: Ms): Ms => Math.min(ms, Date.parse(plan(ms, ms + DAY_MS)?.[0]?.sent.from ?? "") || ms);
  const ceil = (ms: Ms): Ms => Math.max(ms, Date.parse(plan(ms - DAY_MS, ms)?.at(-1)?.sent.to ?? "") || ms);
  const timeAt = (text: string): SentTime => ({
    values,
    options: [Date.parse(text)],
    form: "instant",
    floor,
    ceil,
    spell: () => undefined,
  });
  const respell = (start: Ms, end: Ms): Fix | undefined => {
    const [only, second] = plan(start, end) ?? [];
    return only && !second ? { values: only.values, areTerms: areTerms(call.args, only.values, period) } : undefined;
  };
  const { from, to } = toUtcRange(read.interval);
  return { kind: "span", start: timeAt(from), end: timeAt(to), respell, call };
}
