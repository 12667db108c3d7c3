import { TimeError } from "@time/instant";
import { expectObject } from "@time/instant/internal";
import {
  type Arguments,
  type CallContext,
  DEFAULT_MAX_CALLS,
  type Period,
  planCalls,
  resolveFor,
  sourceOf,
  valueAt,
} from "@time/period-form";
import type { TimeRange } from "@time/range";
import { expectShallow } from "../contract/expect-shallow.js";

/** The limits on the size of a call's fix. */
export const FIX_LIMITS = { max_fix_chars: 4_194_304, max_fix_values: 20_000 } as const;

/** How many values the arguments hold at any depth. Counting stops once it has passed the limit. */
function countValues(args: Arguments): number {
  const values: unknown[] = [args];
  for (const value of values) {
    if (typeof value !== "object" || value === null) continue;
    for (const key in value) {
      if (values.push((value as Arguments)[key]) - 1 > FIX_LIMITS.max_fix_values) return values.length - 1;
    }
  }
  return values.length - 1;
}

function countSearchWords(args: Arguments, period: Period): number {
  const slots = sourceOf(period).layouts.flatMap((layout) => layout.slots.filter(({ qualifier }) => qualifier));
  const texts = new Set(slots.map(({ path }) => valueAt(args, path)).filter((text) => typeof text === "string"));
  return [...texts].reduce((count, text) => count + text.split(/\s+/, FIX_LIMITS.max_fix_values + 1).length, 0);
}

/**
 * Refuses arguments that are too deep or too large to check quickly. Each call of a fix is a copy of the arguments that
 * every form edits, so its cost is the product of the three.
 */
export function expectSmallFix(
  args: Arguments,
  window: string | TimeRange,
  period: Period,
  context: CallContext,
): void {
  const forms = sourceOf(period).layouts.length;
  function expectWithin(limit: number, size: number, noun: string): void {
    // Nearly all arguments fit the longest plan, which saves planning twice.
    if (size * forms * DEFAULT_MAX_CALLS <= limit) return;
    const calls = planCalls(resolveFor(window, period, context), period, context).calls?.length ?? 1;
    if (size * forms * calls <= limit) return;
    const expected = `their ${noun} × the period's forms × the window's calls to be at most ${limit}`;
    const found = `${size > limit && noun === "values" ? `over ${limit}` : size} × ${forms} × ${calls}`;
    const fix = "Leave out the longest that name no time.";
    throw new TimeError("invalid_input", "arguments", `arguments: expected ${expected}, but found ${found}. ${fix}`, {
      expected,
      found,
      fix,
    });
  }
  expectWithin(
    FIX_LIMITS.max_fix_values,
    countValues(expectObject(args, "arguments")) + countSearchWords(args, period),
    "values",
  );
  expectWithin(FIX_LIMITS.max_fix_chars, JSON.stringify(expectShallow(args, "arguments")).length, "characters");
}
