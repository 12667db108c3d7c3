import { DEFAULT_MAX_CALLS, MAX_CALLS, type Plan, planCalls, resolveFor, TIME_REFUSALS } from "@time/period-form";
import { toPeriod } from "@time/period-form/presets";
import { callArguments, choice, list, object } from "../contract/schema-parts.js";
import { PERIOD } from "./period-schema.js";
import { FORM_INDEX, PARTLY_BEYOND_RETENTION, READING_OPTIONS, REFUSAL_MESSAGE, range, WINDOW } from "./schemas.js";
import {
  defineWindowTool,
  EXAMPLE_CONTEXT,
  type Refusable,
  WINDOW_LIMITS,
  type WindowRequest,
  type WindowTool,
  withRefusalMessage,
} from "./window-tool.js";

const CALL = object({
  form: FORM_INDEX,
  values: callArguments("The arguments to send."),
  sent: range("What this call reads, in UTC."),
});

/** A window as the arguments of as many calls as it takes. */
export const windowPlanTool: WindowTool<WindowRequest & { maxCalls?: number }, Refusable<Plan>> = defineWindowTool({
  id: "window-plan",
  version: "1.0.0",
  description: "Writes a time window as a tool's own arguments, in as many calls as it takes to read all of it.",
  supported_operations: [
    "Splitting a window that is longer than a call may read",
    "A call for each day, to a tool that takes one day",
    "Widening to whole days or to a look-back, with the extra time stated",
  ],
  unsupported_operations: ["Making the calls", "Paging through a call's results"],
  semantics: [
    "The calls are in time order, with no gap and no overlap, and hold the whole window but for what is pending.",
    "The form with the least extra time wins, then the one with the fewest calls, then the first declared.",
    "A refusal is an answer, not an error.",
  ],
  limits: { ...WINDOW_LIMITS, max_calls: MAX_CALLS },
  input: {
    required: { window: WINDOW, period: PERIOD },
    optional: {
      maxCalls: {
        type: "integer",
        minimum: 1,
        maximum: MAX_CALLS,
        description: `The most calls that the plan may take. ${DEFAULT_MAX_CALLS} by default.`,
      },
      ...READING_OPTIONS,
    },
  },
  output: {
    required: {},
    optional: {
      calls: list(CALL, "The calls to make. Absent from a refusal."),
      extra: list(range(), "What the calls read that was not asked for."),
      pending: range("The part of the window after now that no call reads."),
      partlyBeyondRetention: PARTLY_BEYOND_RETENTION,
      refused: choice(TIME_REFUSALS, "Why there is no plan."),
      message: REFUSAL_MESSAGE,
    },
  },
  examples: [
    {
      input: {
        window: "2026-10-06..2026-10-07",
        period: { forms: [{ kind: "day", argument: "date", zone: { argument: "tz" } }] },
        ...EXAMPLE_CONTEXT,
      },
      output: {
        calls: [
          {
            form: 0,
            values: { date: "2026-10-06", tz: "Europe/Berlin" },
            sent: { from: "2026-10-05T22:00:00Z", to: "2026-10-06T22:00:00Z" },
          },
          {
            form: 0,
            values: { date: "2026-10-07", tz: "Europe/Berlin" },
            sent: { from: "2026-10-06T22:00:00Z", to: "2026-10-07T22:00:00Z" },
          },
        ],
        extra: [],
        ...EXAMPLE_CONTEXT,
      },
    },
  ],
  answer(request, context) {
    const period = toPeriod(request.period);
    const window = resolveFor(request.window, period, context);
    const maxCalls = request.maxCalls;
    return withRefusalMessage(planCalls(window, period, { maxCalls, ...context }), period);
  },
  passes: ({ refused }) => !refused,
});
