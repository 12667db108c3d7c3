import { checkTurn, MAX_CALLS_IN_A_TURN, type Turn, type TurnCheck } from "@time/audit";
import { expectObject } from "@time/instant/internal";
import { expectShallow } from "../contract/expect-shallow.js";
import { callArguments, choice, list, object, orNull, text } from "../contract/schema-parts.js";
import { defineTool, type JsonSchema, type Tool } from "../contract/tool.js";
import { READING_OPTIONS } from "../windows/schemas.js";
import { EXAMPLE_CONTEXT } from "../windows/window-tool.js";

const VERDICT = choice(
  ["right", "wrong", "unchecked"],
  "unchecked is all that is neither clearly right nor clearly wrong.",
);
const ANY: JsonSchema = {};

const PLACE = {
  call: { type: "integer", minimum: 0, description: "Which of the judged calls, from 0." },
  callId: text("The call's id, if it has one."),
  tool: text("The tool that was called."),
} as const;

const TIMING = {
  at: text("A point, in RFC 3339."),
  from: orNull(text("The first instant of a span.")),
  to: orNull(text("The first instant after a span.")),
};

const description = text("The time in words, on the person's clock.");

const FINDING = object(
  {
    said: object({ text: text("The words."), description }, TIMING),
    sent: object({ arguments: callArguments("The time arguments."), description }, TIMING),
    causes: list({ type: "string" }, "The mistake that gives what was sent, if one does."),
    explanation: text("The finding, in a few sentences."),
  },
  { ...PLACE, fix: callArguments("The time arguments to send in their place.") },
);

const ARGUMENT = object(
  { argument: text("Its name, or a JSON Pointer."), verdict: VERDICT, reason: text("Why, such as fits or no-zone.") },
  { ...PLACE, value: ANY },
);

const input_schema = object(
  { messages: list(ANY, "The conversation, as OpenAI, Anthropic, the AI SDK or LangChain has it.") },
  {
    tools: list(ANY, "The tools' definitions. Without them, arguments are read by their names and values."),
    calls: list(
      { type: "object", required: ["name"], properties: { name: text("The tool.") } },
      "Calls that are about to run, as {name, arguments}.",
    ),
    now: text("When the person last spoke, in RFC 3339. It is never taken from a server's clock."),
    zone: text("The person's IANA time zone."),
    weekStart: READING_OPTIONS.weekStart as JsonSchema,
    dateOrder: READING_OPTIONS.dateOrder as JsonSchema,
    config: callArguments("Declarations by tool name, as under tools in a proxy config."),
  },
);

/** An agent's calls against what the person said. */
export const turnCheckTool: Tool<Turn, TurnCheck> = defineTool(
  {
    id: "turn-check",
    version: "1.0.0",
    description:
      "Checks the time arguments of an agent's tool calls against what the person said, with no declarations.",
    supported_operations: [
      "A verdict for each time argument",
      "The cause of a mistake, and the arguments to send",
      "Weekdays in the agent's own text",
    ],
    unsupported_operations: ["Calls made before the person last spoke", "Languages other than English"],
    semantics: [
      "An argument is wrong only if it is clear which words it answers, and it fits none of their readings.",
      "A turn is wrong if any argument is, right if one is and none is wrong, and else unchecked.",
      "With no now or no zone, what needs one is unchecked.",
    ],
    limits: { max_calls: MAX_CALLS_IN_A_TURN },
    input_schema,
    output_schema: object({
      verdict: VERDICT,
      findings: list(FINDING, "Each mistake."),
      arguments: list(ARGUMENT, "Each time argument."),
    }),
    examples: [
      {
        input: {
          messages: [{ role: "user", content: "Remind me tomorrow at 3pm" }],
          calls: [{ name: "set_reminder", arguments: { at: "2026-10-10T15:00:00+02:00" } }],
          ...EXAMPLE_CONTEXT,
        },
        output: {
          verdict: "right",
          findings: [],
          arguments: [
            {
              call: 0,
              tool: "set_reminder",
              argument: "at",
              value: "2026-10-10T15:00:00+02:00",
              verdict: "right",
              reason: "fits",
            },
          ],
        },
      },
    ],
  },
  (turn: Turn, door) => {
    expectObject(turn, "");
    expectShallow(turn, "request");
    return checkTurn(turn.zone === undefined ? { ...turn, zone: door?.zone } : turn);
  },
  ({ verdict }) => verdict !== "wrong",
);
