import { invalidInput } from "@time/instant/internal";
import { toPeriod } from "@time/period-form/presets";
import { type Door, type JsonSchema, type Tool, toolNamed } from "@time/tools";
import { takesLoggedCalls } from "@time/tools/internal";
import { parseZone } from "@time/zone";
import { readJsonInput } from "../../input/json-input.js";
import { readPeriodInput } from "../../input/period-input.js";
import type { ConfiguredTools } from "./shape/configured-tools.js";
import { cellTyper, columnPaths, type Field, findField } from "./shape/fields.js";
import type { Shaping } from "./shape/request-shaper.js";

/** The options of `attime run`, as typed. */
export interface RunOptions {
  readonly set?: readonly string[];
  readonly map?: readonly string[];
  readonly keep?: readonly string[];
  readonly config?: string;
  readonly zone?: string;
  readonly format: "jsonl" | "csv";
}

/** What is done to each row. */
export interface Job {
  readonly tool: Tool;
  readonly door: Door;
  readonly shaping: Shaping;
  readonly format: RunOptions["format"];
}

function parsePair(pair: string, schema: JsonSchema, option: string, shape: string): [Field, string] {
  const [name = "", text] = pair.split(/=(.*)/s);
  if (!text) throw invalidInput(option, shape, pair, "Put = between the two, and quote them if they hold a space.");
  const field = findField(schema, name);
  if (field) return [field, text];
  const names = columnPaths(schema).map((path) => path.join("."));
  throw invalidInput(option, "a field of the tool", name, `Use one of: ${names.join(", ")}.`);
}

/** A period is checked here, once, and not again in each row. As in other commands, it may be a file. */
async function fillOf([field, text]: [Field, string]): Promise<[Field, unknown]> {
  if (field.path.join(".") !== "period") return [field, cellTyper(field)(text)];
  const given = await readPeriodInput(text);
  const period = toPeriod(given);
  return [field, typeof given === "string" ? given : period];
}

/** What a row may hold: the tool's request, and for a logged call the name of the tool that was called. */
function rowSchemaOf(tool: Tool): JsonSchema {
  const schema = tool.manifest.input_schema;
  if (!takesLoggedCalls(tool)) return schema;
  return { ...schema, properties: { tool: { type: "string" }, ...schema.properties } };
}

async function readConfig(source: string, tool: Tool): Promise<ConfiguredTools> {
  if (!takesLoggedCalls(tool)) {
    throw invalidInput("--config", "a tool that takes a period", tool.manifest.id, "Leave --config out.");
  }
  const { defineProxyConfig } = await import("@time/bind/proxy");
  return defineProxyConfig(await readJsonInput(source, "--config")).tools;
}

/** Checks the options before any row is read. */
export async function jobOf(target: string, options: RunOptions): Promise<Job> {
  const tool = toolNamed(target);
  const schema = rowSchemaOf(tool);
  const fills = (options.set ?? []).map((pair) => parsePair(pair, schema, "--set", "FIELD=VALUE"));
  return {
    tool,
    format: options.format,
    // No clock: a logged row must not be judged by today's date.
    door: options.zone === undefined ? {} : { zone: parseZone(options.zone, "--zone").name },
    shaping: {
      schema,
      maps: (options.map ?? []).map((pair) => parsePair(pair, schema, "--map", "FIELD=PATH")),
      fills: await Promise.all(fills.map(fillOf)),
      keeps: (options.keep ?? []).flatMap((list) => list.split(",").flatMap((path) => path.trim() || [])),
      tools: options.config === undefined ? undefined : await readConfig(options.config, tool),
    },
  };
}
