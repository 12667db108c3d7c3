import { expectObject } from "@time/instant/internal";
import { type Arguments, TIME_REFUSALS } from "@time/period-form";
import { CALL_CAUSES, type CallCheck, checkCall, type Verdict } from "@time/period-form/check";
import { toPeriod } from "@time/period-form/presets";
import { LIMITS } from "../contract/limits.js";
import { callArguments, choice, flag, list, orNull, text } from "../contract/schema-parts.js";
import { expectSmallFix, FIX_LIMITS } from "./fix-size.js";
import { PERIOD } from "./period-schema.js";
import { FORM_INDEX, READING_OPTIONS, REFUSAL_MESSAGE, range, WINDOW } from "./schemas.js";
import {
  defineWindowTool,
  EXAMPLE_CONTEXT,
  type Refusable,
  WINDOW_LIMITS,
  type WindowRequest,
  type WindowTool,
  withRefusalMessage,
} from "./window-tool.js";

const VERDICTS: Record<Verdict, string> = {
  exact: "it reads the window",
  wider: "all of it, and more",
  narrower: "only a part",
  shifted: "a part, and more",
  disjoint: "none of it",
  unreadable: "its time arguments name no window",
  absent: "it has none, so the tool's default would run",
};

/** One tool call against the window that was asked for. */
export const windowCheckTool: WindowTool<
  WindowRequest & { arguments: Arguments; tolerance?: string },
  Refusable<CallCheck>
> = defineWindowTool({
  id: "window-check",
  version: "1.0.0",
  description: "Checks whether a tool call read the time window that was asked for, why not, and what to send instead.",
  supported_operations: [
    "A verdict, with the time that was missed and the time that was added",
    "Naming the mistake, such as a dropped zone or the wrong year",
    "The arguments of the calls to make instead",
  ],
  unsupported_operations: ["Judging several calls together", "Finding the window in a person's whole message"],
  semantics: [
    "Bounds that are moved outward only to the form's precision are exact.",
    "A cause is named only if replaying that one mistake gives the call exactly.",
    "A call that reads just what one call of window-plan reads is planned, and has no fix.",
    "max_fix_chars limits the arguments' characters as JSON, times the period's forms, times the calls of the plan.",
    "max_fix_values limits their values in the same way. Each word of a search text that holds a bound counts as one.",
  ],
  limits: { ...WINDOW_LIMITS, max_argument_depth: LIMITS.maxDepth, ...FIX_LIMITS },
  input: {
    required: { arguments: callArguments("The arguments of the call."), window: WINDOW, period: PERIOD },
    optional: { tolerance: text("How far either end may be off in an exact call, such as 1m."), ...READING_OPTIONS },
  },
  output: {
    required: {
      verdict: choice(
        Object.keys(VERDICTS),
        Object.entries(VERDICTS)
          .map(([verdict, meaning]) => `${verdict}: ${meaning}.`)
          .join(" "),
      ),
      form: orNull(FORM_INDEX),
      read: orNull(range("What the call reads, in UTC. Null if it names no window.")),
      missing: list(range(), "Asked for, but not read."),
      extra: list(range(), "Read, but not asked for."),
      planned: flag("The call is the best that the tool allows, or one of the calls that together are."),
      causes: list({ type: "string", enum: CALL_CAUSES }, "Each single mistake that gives this call."),
      fix: orNull(list(callArguments("One call."), "The complete arguments of each call to make instead, if any.")),
      explanation: text("The finding, in a sentence or two."),
    },
    optional: {
      refused: choice(TIME_REFUSALS, "The fact of the tool that the call breaks."),
      message: REFUSAL_MESSAGE,
    },
  },
  examples: [
    {
      input: {
        arguments: { date: "2025-10-08", tz: "Europe/Berlin", level: "error" },
        window: "yesterday",
        period: { forms: [{ kind: "day", argument: "date", zone: { argument: "tz" } }] },
        ...EXAMPLE_CONTEXT,
      },
      output: {
        verdict: "disjoint",
        form: 0,
        read: { from: "2025-10-07T22:00:00Z", to: "2025-10-08T22:00:00Z" },
        missing: [{ from: "2026-10-07T22:00:00Z", to: "2026-10-08T22:00:00Z" }],
        extra: [{ from: "2025-10-07T22:00:00Z", to: "2025-10-08T22:00:00Z" }],
        planned: false,
        causes: ["wrong-year"],
        fix: [{ date: "2026-10-08", tz: "Europe/Berlin", level: "error" }],
        explanation:
          "The call reads all of Wednesday 2025-10-08 instead of all of Thursday 2026-10-08 " +
          '(Europe/Berlin): it is in 2025, not 2026. Send {"date":"2026-10-08","tz":"Europe/Berlin"}.',
        ...EXAMPLE_CONTEXT,
      },
    },
  ],
  answer(request, context) {
    const window = request.window;
    // `checkCall` also takes a resolved window, which is no part of this contract.
    if (typeof window === "object" && window !== null) expectObject(window, "window", ["from", "to"]);
    const period = toPeriod(request.period);
    expectSmallFix(request.arguments, window, period, context);
    const tolerance = request.tolerance;
    return withRefusalMessage(checkCall(request.arguments, window, period, { tolerance, ...context }), period);
  },
  passes: ({ verdict, planned, refused }) => (verdict === "exact" || planned) && !refused,
});
