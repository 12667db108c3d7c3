import { expectObject, invalidInput } from "@time/instant/internal";
import type { Arguments } from "@time/period-form";
import { toTime } from "@time/period-form/infer";
import {
  checkTime,
  readBackTime,
  TIME_CAUSES,
  TIME_HEADLINES,
  TIME_PROBLEMS,
  type TimeCheck,
  type TimeReading,
  timeSchema,
  type WrittenTime,
  writeTime,
} from "@time/period-form/times";
import { MAX_EXPRESSION_CHARS } from "@time/range/date-math";
import { expectShallow } from "../contract/expect-shallow.js";
import { LIMITS } from "../contract/limits.js";
import { callArguments, choice, flag, list, object, orNull, text } from "../contract/schema-parts.js";
import type { JsonSchema } from "../contract/tool.js";
import { READING_OPTIONS } from "../windows/schemas.js";
import { defineWindowTool, EXAMPLE_CONTEXT, type WindowTool } from "../windows/window-tool.js";
import { LISTED_TOOL } from "./tool-infer.js";

/** A call, and one of its tool's times as a declaration or as the tool itself. */
export interface TimeRequest {
  readonly declaration: object;
  readonly arguments: Arguments;
}

const DECLARATION: JsonSchema = {
  description: "How the tool takes the time, or a tool that takes just one.",
  anyOf: [timeSchema(), LISTED_TOOL],
};
const ARGUMENTS = callArguments("The arguments of the call.");
const TEXT: JsonSchema = {
  ...text('The time, as the person said it: "tomorrow at 3pm for 30 minutes".'),
  maxLength: MAX_EXPRESSION_CHARS,
};
const TIME = object(
  {},
  {
    at: text("A point."),
    from: orNull(text("A span's start.")),
    to: orNull(text("The instant after a span.")),
    duration: text("A length."),
  },
  "What the call names, on the person's clock.",
);

const limits = { max_expression_chars: MAX_EXPRESSION_CHARS, max_argument_depth: LIMITS.maxDepth };
const supported_operations = ["Points, spans, lengths, delays, look-backs, look-aheads, months and years"];
const REMINDER = { kind: "point", argument: "when", as: "iso" };
const AT_THREE = "2026-10-10T15:00:00+02:00";

const callIn = (request: TimeRequest) =>
  [
    expectShallow(expectObject(request.arguments, "arguments"), "arguments"),
    toTime(request.declaration, "declaration"),
  ] as const;

/** The libraries also take a resolved time, which is no part of these contracts. */
function wordsIn({ text: words }: { readonly text: string }): string {
  if (typeof words === "string") return words;
  throw invalidInput("text", "a time in words", words, 'Write it like "tomorrow at 3pm".');
}

/** Words as one time argument of a tool. */
export const timeWriteTool: WindowTool<
  Omit<TimeRequest, "arguments"> & { text: string; arguments?: Arguments },
  Extract<WrittenTime, { message: string }> | Omit<Extract<WrittenTime, { said: unknown }>, "said">
> = defineWindowTool({
  id: "time-write",
  version: "1.0.0",
  description:
    "Writes a time as a tool's own arguments, exactly or not at all: a reminder, an event, a delay or a month.",
  supported_operations,
  unsupported_operations: ["Splitting a window into several calls: use window-plan"],
  semantics: ["A time is never widened or rounded to a day, unless its declaration is readsOnly."],
  limits,
  input: { required: { text: TEXT, declaration: DECLARATION }, optional: { arguments: ARGUMENTS, ...READING_OPTIONS } },
  output: {
    required: {},
    optional: {
      arguments: callArguments("The call, with the time in it."),
      time: TIME,
      widened: flag("The call names more than was asked."),
      refused: choice(TIME_PROBLEMS, "Why the time cannot be written."),
      message: text("With a refusal: why, and what to ask instead."),
    },
  },
  examples: [
    {
      input: { text: "tomorrow at 3pm", declaration: REMINDER, ...EXAMPLE_CONTEXT },
      output: { arguments: { when: AT_THREE }, time: { at: AT_THREE }, ...EXAMPLE_CONTEXT },
    },
  ],
  answer: ({ arguments: args = {}, ...request }, context) => {
    const written = writeTime(...callIn({ ...request, arguments: args }), wordsIn(request), context);
    if (written.refused) return written;
    const { said: _, ...answer } = written;
    return answer;
  },
  passes: ({ refused }) => !refused,
});

/** A call's arguments as the time that they name. */
export const timeReadBackTool: WindowTool<TimeRequest, TimeReading> = defineWindowTool({
  id: "time-read-back",
  version: "1.0.0",
  description: "Reads a tool call's arguments back as the point, span or length that they name.",
  supported_operations,
  unsupported_operations: ["Comparing with what was said: use time-check"],
  semantics: ["An argument that is null counts as left out."],
  limits: { max_argument_depth: LIMITS.maxDepth },
  input: { required: { arguments: ARGUMENTS, declaration: DECLARATION }, optional: {} },
  output: {
    required: { time: orNull(TIME) },
    optional: {
      problem: choice(TIME_PROBLEMS, "Why the call names no time."),
      message: text("With a problem: the argument at fault."),
    },
  },
  examples: [
    {
      input: { arguments: { when: "2026-10-10T13:00:00Z" }, declaration: REMINDER, ...EXAMPLE_CONTEXT },
      output: { time: { at: AT_THREE }, ...EXAMPLE_CONTEXT },
    },
  ],
  answer: (request, context) => readBackTime(...callIn(request), context),
  passes: ({ time }) => time !== null,
});

/** One time argument of a call against the words that it should stand for. */
export const timeCheckTool: WindowTool<TimeRequest & { text: string }, TimeCheck> = defineWindowTool({
  id: "time-check",
  version: "1.0.0",
  description: "Checks whether a tool call names the time that was said, why not, and what to send instead.",
  supported_operations,
  unsupported_operations: ["Finding the time in a person's whole message: use time-find"],
  semantics: ["A cause is named only if replaying that one mistake gives the call exactly."],
  limits,
  input: { required: { arguments: ARGUMENTS, text: TEXT, declaration: DECLARATION }, optional: READING_OPTIONS },
  output: {
    required: {
      verdict: choice(Object.keys(TIME_HEADLINES), "wider is the least that a tool which only reads can be sent."),
      time: orNull(TIME),
      causes: list({ type: "string", enum: TIME_CAUSES }, "Each single mistake that gives this call."),
      fix: orNull(callArguments("The complete arguments to send instead, if any.")),
      explanation: text("The finding, in a sentence or two."),
    },
    optional: {},
  },
  examples: [
    {
      input: { arguments: { when: AT_THREE }, text: "tomorrow at 3pm", declaration: REMINDER, ...EXAMPLE_CONTEXT },
      output: {
        verdict: "exact",
        time: { at: AT_THREE },
        causes: [],
        fix: null,
        explanation: "The call names what was said: Saturday 2026-10-10 15:00 (UTC+02:00, Europe/Berlin).",
        ...EXAMPLE_CONTEXT,
      },
    },
  ],
  answer: (request, context) => checkTime(...callIn(request), wordsIn(request), context),
  passes: ({ verdict }) => verdict === "exact" || verdict === "wider",
});
