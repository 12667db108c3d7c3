import { findTimes, MAX_TEXT_CHARS, type Mention } from "@time/range/english";
import { choice, flag, list, object, orNull, text } from "../contract/schema-parts.js";
import { READING_OPTIONS } from "./schemas.js";
import { defineWindowTool, EXAMPLE_CONTEXT, type WindowTool } from "./window-tool.js";

const READING = object(
  {
    grain: choice(["second", "minute", "hour", "day", "week", "month", "quarter", "year"], "The finest unit said."),
    assumed: list({ type: "string" }, "What the words leave unsaid and this reading fills in, such as year or am-pm."),
    approximate: flag('Its edges are a convention, as those of "this morning" are.'),
  },
  {
    at: text("A point, in RFC 3339."),
    from: orNull(text("The first instant of a span. Null if it has no start.")),
    to: orNull(text("The first instant after a span. Null if it has no end.")),
    duration: text("A length, in ISO 8601."),
  },
);

const MENTION = object({
  text: text("The words."),
  index: { type: "integer", minimum: 0, description: "Where they start in the text, in UTF-16 code units." },
  readings: list(READING, "Up to four, the likeliest first. None if some of the words were not understood."),
});

/** The times inside sentences. */
export const timeFindTool: WindowTool<{ text: string }, { mentions: Mention[] }> = defineWindowTool({
  id: "time-find",
  version: "1.0.0",
  description: "Finds the dates, times, spans and lengths in English text, and gives each one's readings as instants.",
  supported_operations: [
    'Points: "tomorrow at 3pm PT", "in 20 minutes"',
    'Spans: "July 13-15", "the first week of March", "before Friday"',
    'Lengths: "an hour and a half"',
  ],
  unsupported_operations: ["Languages other than English", 'Times that recur, such as "every Friday"'],
  semantics: [
    "A mention takes in all the words that bear on its time. If some are not understood, it has no readings.",
    "prefer orders the readings, and dateOrder drops those in the other order.",
  ],
  limits: { max_text_chars: MAX_TEXT_CHARS },
  input: { required: { text: { ...text("English text."), maxLength: MAX_TEXT_CHARS } }, optional: READING_OPTIONS },
  output: { required: { mentions: list(MENTION, "In the order of the text.") }, optional: {} },
  examples: [
    {
      input: { text: "Move order 6005 to tomorrow at 3pm.", ...EXAMPLE_CONTEXT },
      output: {
        mentions: [
          {
            text: "tomorrow at 3pm",
            index: 19,
            readings: [{ at: "2026-10-10T15:00:00+02:00", grain: "hour", assumed: [], approximate: false }],
          },
        ],
        ...EXAMPLE_CONTEXT,
      },
    },
  ],
  answer: (request, context) => ({ mentions: findTimes(request.text, context) }),
});
