import { expectObject } from "@time/instant/internal";
import {
  ARGUMENT_SPELLINGS,
  INFER_LIMITS,
  type Inference,
  inferTimeArguments,
  TIME_ROLES,
  type ToolDescription,
} from "@time/period-form/infer";
import { expectShallow } from "../contract/expect-shallow.js";
import { choice, flag, list, object, orNull, text } from "../contract/schema-parts.js";
import { defineTool, type JsonSchema, type Tool } from "../contract/tool.js";

/** A tool, as an MCP server lists it. */
export const LISTED_TOOL: JsonSchema = {
  ...object(
    { inputSchema: { type: "object", additionalProperties: true, description: "The JSON Schema of its arguments." } },
    {
      name: orNull(text("Its name.")),
      description: orNull(text("Its description.")),
    },
    "A tool, as an MCP server lists it.",
  ),
  additionalProperties: true,
};

const FACTS = ["spelling", "unit", "edge", "zone"];

const ARGUMENT = object(
  {
    role: choice(TIME_ROLES, "What it means."),
    as: list({ type: "string", enum: ARGUMENT_SPELLINGS }, "The spellings that it takes, the most exact first."),
    required: flag("The object that holds it must have it."),
    unknown: list({ type: "string", enum: FACTS }, "What its meaning depends on, and the schema does not say."),
    evidence: list(
      object({
        fact: choice(["role", ...FACTS], "The fact."),
        source: text("Where it is stated."),
        text: text("The words that state it."),
      }),
      "What each fact rests on.",
    ),
  },
  {
    pattern: text("Its layout, such as MM/DD/YYYY."),
    offset: choice(["required", "utc", "optional", "absent"], "Whether a datetime has an offset."),
    fraction: flag("A datetime is shown with a fraction of a second."),
    unit: text("The unit of a count or an epoch: ns, us, ms, s, m, h, d, w, mo or y."),
    edge: choice(["inclusive", "exclusive"], "Whether the tool reads the value written."),
    zone: text("The zone of values with no offset: an IANA name, or person."),
    zoneArgument: text("The argument that gives its zone."),
    partner: text("A start's end or length, or the start of either."),
    clockArgument: text("The argument with this date's time of day."),
    dateArgument: text("The argument with the date of this time of day."),
    type: choice(["string", "integer", "number"], "Its JSON type, if it has just one."),
    minimum: { type: "number", description: "Its least value." },
    maximum: { type: "number", description: "Its greatest value." },
    choices: list({ type: ["string", "number"] }, "The only values that it takes."),
  },
);

/** A tool's schema as its time arguments. */
export const toolInferTool: Tool<{ readonly tool: ToolDescription }, Inference> = defineTool(
  {
    id: "tool-infer",
    version: "1.0.0",
    description:
      "Finds the time arguments of a tool from its schema: what each means, how it is spelled, and what is not said.",
    supported_operations: [
      "Starts, ends, points, lengths, look-backs, look-aheads, zones and fields of a date, also nested and in lists",
      "Reading names, types, formats, patterns, bounds, examples, defaults and descriptions",
    ],
    unsupported_operations: [
      "Calling the tool to find out what its schema does not say",
      "Times inside a search text or a query",
    ],
    semantics: [
      "A nested argument is named by a JSON Pointer, in which * is every item of a list.",
      "A fact that the schema does not state is left out, and is listed under unknown if the argument's meaning depends on it.",
      "Timeouts, polling intervals, cursors and positions in a recording are not times.",
      "A description is cut at its limit. Past another limit the rest of the schema is not read, and the answer is partial.",
    ],
    limits: {
      max_arguments: INFER_LIMITS.maxArguments,
      max_time_arguments: INFER_LIMITS.maxTimeArguments,
      max_total_chars: INFER_LIMITS.maxTotalChars,
      max_depth: INFER_LIMITS.maxDepth,
      max_description_chars: INFER_LIMITS.maxTextChars,
      max_tool_description_chars: INFER_LIMITS.maxToolTextChars,
    },
    input_schema: object({ tool: LISTED_TOOL }),
    output_schema: object(
      {
        arguments: { type: "object", additionalProperties: ARGUMENT, description: "Each time argument, by its name." },
      },
      { partial: flag("The schema is past a limit, so not all of it was read.") },
    ),
    examples: [
      {
        input: {
          tool: {
            name: "snooze",
            inputSchema: { properties: { id: { type: "string" }, minutes: { type: "integer" } } },
          },
        },
        output: {
          arguments: {
            minutes: {
              role: "length",
              as: ["count"],
              unit: "m",
              type: "integer",
              required: false,
              unknown: [],
              evidence: [
                { fact: "role", source: "name", text: "minutes" },
                { fact: "unit", source: "name", text: "minutes" },
              ],
            },
          },
        },
      },
    ],
  },
  (request) => inferTimeArguments(expectShallow(expectObject(request, "", ["tool"]).tool, "tool") as ToolDescription),
);
