import { convertForTool, resolveFor, sugarForms, TIME_REFUSALS, type ToolConversion } from "@time/period-form";
import { toPeriod } from "@time/period-form/presets";
import { callArguments, choice, flag, list, object } from "../contract/schema-parts.js";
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

const CONVERSION = object(
  { form: FORM_INDEX, values: callArguments("The arguments to send.") },
  {
    rounded: flag("Present when a bound or a look-back was moved outward to what the form can write."),
    sent: range("When the call is wider than the window: what it reads, in UTC."),
    extra: list(range(), "When the call is wider than the window: the parts that were not asked for."),
  },
  "The call. Absent from a refusal.",
);

/** A window as the arguments of one call. */
export const windowConvertTool: WindowTool<WindowRequest, Refusable<ToolConversion>> = defineWindowTool({
  id: "window-convert",
  version: "1.0.0",
  description: "Writes a time window as the arguments of one call to a tool, or says why one call cannot hold it.",
  supported_operations: [
    "Exact arguments in the first form that holds the window",
    "A wider day or look-back, with its extra time stated",
  ],
  unsupported_operations: ["Several calls for one window: use window-plan"],
  semantics: [
    "The call never reads less than the window: it is exact, or wider, or refused.",
    "The tool's facts (direction, retention, maxRange) are held first, then exact forms, then wider ones.",
    "A refusal is an answer, not an error.",
  ],
  limits: WINDOW_LIMITS,
  input: { required: { window: WINDOW, period: PERIOD }, optional: READING_OPTIONS },
  output: {
    required: {},
    optional: {
      conversion: CONVERSION,
      partlyBeyondRetention: PARTLY_BEYOND_RETENTION,
      refused: choice(TIME_REFUSALS, "Why there is no call."),
      message: REFUSAL_MESSAGE,
    },
  },
  examples: [
    {
      input: { window: "yesterday", period: { argument: "when", spelling: "iso-range" }, ...EXAMPLE_CONTEXT },
      output: {
        conversion: { form: 0, values: { when: "2026-10-08T00:00:00+02:00..2026-10-08T23:59:59+02:00" } },
        ...EXAMPLE_CONTEXT,
      },
    },
    {
      input: {
        window: "last month",
        period: { argument: "range", spelling: "lookback", retention: "7d" },
        ...EXAMPLE_CONTEXT,
      },
      output: {
        refused: "beyond-retention",
        message: "The window ends before the tool's oldest data: it keeps only the last 7d. Ask for a later one.",
        ...EXAMPLE_CONTEXT,
      },
    },
  ],
  answer(request, context) {
    const period = toPeriod(request.period);
    const window = resolveFor(request.window, period, context);
    return withRefusalMessage(convertForTool(window, sugarForms(period), period, context), period);
  },
  passes: ({ refused }) => !refused,
});
