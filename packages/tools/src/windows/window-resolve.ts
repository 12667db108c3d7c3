import type { TimeRange } from "@time/range";
import { MAX_EXPRESSION_CHARS } from "@time/range/date-math";
import { type ResolvedWindow, resolveWindow } from "@time/range/resolve";
import { text } from "../contract/schema-parts.js";
import { READING_OPTIONS, range, WINDOW } from "./schemas.js";
import { defineWindowTool, EXAMPLE_CONTEXT, type WindowTool } from "./window-tool.js";

/** A window expression as two instants. */
export const windowResolveTool: WindowTool<{ window: string | TimeRange }, ResolvedWindow> = defineWindowTool({
  id: "window-resolve",
  version: "1.0.0",
  description:
    'Turns a time window as people say it, such as "yesterday 2-4pm" or "last week", into two exact instants.',
  supported_operations: [
    "Look-backs and rolling windows: 24h, past 3 months, next 2 days",
    "Calendar spans: yesterday, last week, last friday, 2026-Q3, 2026-W41",
    "Windows up to now, and between two points or spans",
    "Dates, clock times and zones in words: July 13-15, between 2 and 4pm PT yesterday",
    "Date math: now-7d, now-1d/d",
  ],
  unsupported_operations: [
    "Whole sentences: use time-find",
    "Languages other than English",
    "A guess: where the request does not settle friday or 10/09/26, the error has the choices",
    "A wall time that a clock change skips or doubles",
  ],
  semantics: [
    "The whole text is understood, or it is invalid_input with the nearest spellings. There is no default window.",
    "An end written as a calendar unit includes that unit. An end written as a time is where the window stops.",
    "A look-back holds now itself, so its range stops one millisecond after now.",
  ],
  limits: { max_expression_chars: MAX_EXPRESSION_CHARS },
  input: { required: { window: WINDOW }, optional: READING_OPTIONS },
  output: {
    required: { range: range("The window, in the zone's offsets."), description: text("The reading, in plain words.") },
    optional: { lookback: text("Present when the window is a fixed length up to now, such as 24h.") },
  },
  examples: [
    {
      input: { window: "yesterday 2-4pm", ...EXAMPLE_CONTEXT },
      output: {
        range: { from: "2026-10-08T14:00:00+02:00", to: "2026-10-08T16:00:00+02:00" },
        description: "Thursday 2026-10-08 14:00 to 16:00 (UTC+02:00, Europe/Berlin)",
        ...EXAMPLE_CONTEXT,
      },
    },
  ],
  answer: ({ window }, context) => resolveWindow(window, context),
});
