import { type Arguments, type CallReading, MAX_FORMS, READ_PROBLEMS, readCall } from "@time/period-form";
import { toPeriod } from "@time/period-form/presets";
import { expectShallow } from "../contract/expect-shallow.js";
import { LIMITS } from "../contract/limits.js";
import { callArguments, choice, orNull, text } from "../contract/schema-parts.js";
import { PERIOD } from "./period-schema.js";
import { FORM_INDEX, range } from "./schemas.js";
import { defineWindowTool, EXAMPLE_CONTEXT, type WindowTool } from "./window-tool.js";

/** A call's arguments as the window that they name. */
export const windowReadBackTool: WindowTool<{ arguments: Arguments; period: string | object }, CallReading> =
  defineWindowTool({
    id: "window-read-back",
    version: "1.0.0",
    description: "Reads a tool call's arguments back as the time window that the tool will read.",
    supported_operations: [
      "Reading every kind of form, with its edges and precision",
      "Naming why arguments read as no window",
    ],
    unsupported_operations: [
      "Guessing the window of a call that names none",
      "Comparing with what was asked: use window-check",
    ],
    semantics: [
      "The first form that reads is taken, unless an earlier one has an unreadable value that the tool might obey.",
      "An inclusive end is extended by the precision in which it was written.",
      "An argument that is null counts as left out.",
    ],
    limits: { max_forms: MAX_FORMS, max_argument_depth: LIMITS.maxDepth },
    input: { required: { arguments: callArguments("The arguments of the call."), period: PERIOD }, optional: {} },
    output: {
      required: {
        form: orNull(FORM_INDEX),
        range: orNull(range("What the call reads, in UTC. Null if it names no window.")),
      },
      optional: {
        problem: choice(READ_PROBLEMS, "Why the call names no window."),
        message: text("With a problem: the argument at fault, and how to write it."),
      },
    },
    examples: [
      {
        input: {
          arguments: { range: "90m" },
          period: { argument: "range", spelling: "lookback" },
          now: EXAMPLE_CONTEXT.now,
        },
        output: {
          form: 0,
          range: { from: "2026-10-09T14:10:00Z", to: "2026-10-09T15:40:00.001Z" },
          now: EXAMPLE_CONTEXT.now,
        },
      },
    ],
    answer: (request, context) =>
      readCall(expectShallow(request.arguments, "arguments"), toPeriod(request.period), context),
    passes: ({ range }) => range !== null,
  });
