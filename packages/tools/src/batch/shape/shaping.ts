import { invalidInput } from "@time/instant/internal";
import { toPeriod } from "@time/period-form/presets";
import type { JsonSchema, Manifest } from "../../contract/tool.js";
import { cellTyper, columnPaths, type Field, findField } from "../fields/fields.js";
import type { ConfiguredTools } from "./configured-tools.js";
import { takesLoggedCalls } from "./logged-call.js";

/** How rows in a shape of their own become requests. Each is the `attime run` option of that name. */
export interface ShapingOptions {
  /** Each as `FIELD=VALUE`. */
  readonly set?: readonly string[];
  /** Each as `FIELD=PATH`. */
  readonly map?: readonly string[];
  /** Paths, which may be joined by commas. */
  readonly keep?: readonly string[];
  readonly config?: ConfiguredTools;
}

/** Those options, checked. */
export interface Shaping {
  /** What a row may hold: the tool's request, and for a logged call the name of the tool that was called. */
  readonly schema: JsonSchema;
  readonly answerSchema: JsonSchema;
  readonly maps: readonly (readonly [Field, string])[];
  /** An argument's value is still text. */
  readonly fills: readonly (readonly [Field, unknown])[];
  readonly keeps: readonly string[];
  readonly tools: ConfiguredTools | undefined;
}

function parsePair(pair: string, schema: JsonSchema, option: string, shape: string): [Field, string] {
  const [name = "", text] = pair.split(/=(.*)/s);
  if (!text) throw invalidInput(option, shape, pair, "Put = between the two, and quote them if they hold a space.");
  const field = findField(schema, name);
  if (field) return [field, text];
  const names = columnPaths(schema).map((path) => path.join("."));
  throw invalidInput(option, "a field of the tool", name, `Use one of: ${names.join(", ")}.`);
}

/** A period is checked here, once, and not again in each row. */
function fillOf([field, text]: [Field, string]): [Field, unknown] {
  const value = cellTyper(field)(text);
  const period = field.path.join(".") === "period" && toPeriod(value);
  return [field, period && typeof value !== "string" ? period : value];
}

/** Checks the options before any row is read. */
export function shapingOf({ id, input_schema, output_schema }: Manifest, options: ShapingOptions): Shaping {
  const { set = [], map = [], keep = [], config } = options;
  const isLogged = takesLoggedCalls(input_schema);
  if (config && !isLogged) throw invalidInput("--config", "a tool that takes a period", id, "Leave --config out.");
  const schema = isLogged
    ? { ...input_schema, properties: { tool: { type: "string" }, ...input_schema.properties } }
    : input_schema;
  return {
    schema,
    answerSchema: output_schema,
    maps: map.map((pair) => parsePair(pair, schema, "--map", "FIELD=PATH")),
    fills: set.map((pair) => fillOf(parsePair(pair, schema, "--set", "FIELD=VALUE"))),
    keeps: keep.flatMap((list) => list.split(",").flatMap((path) => path.trim() || [])),
    tools: config,
  };
}
