import { isRecord } from "@time/instant/internal";
import { parseJson } from "@time/period-form/json";
import type { JsonSchema } from "../../contract/tool.js";

/** Model APIs log a call's arguments as JSON text, so a batch takes them that way too. */
export function parseArguments(value: unknown): unknown {
  if (typeof value !== "string") return value;
  return parseJson(value, "arguments", "Give the call's arguments as an object, or as its JSON text.");
}

/** Whether a tool's rows may name, in `tool`, the tool that was called, as the proxy's log does. */
export const takesLoggedCalls = (input: JsonSchema): boolean => input.properties?.period !== undefined;

function withoutCalledTool(row: unknown): unknown {
  if (!isRecord(row) || row.tool === undefined) return row;
  const { tool: _called, ...request } = row;
  return request;
}

const withParsedArguments = (row: unknown): unknown =>
  isRecord(row) && typeof row.arguments === "string" ? { ...row, arguments: parseArguments(row.arguments) } : row;

/** A function from a logged call to the request that it stands for, for a tool with this input. */
export function loggedCallReader(input: JsonSchema): (row: unknown) => unknown {
  if (takesLoggedCalls(input)) return (row) => withParsedArguments(withoutCalledTool(row));
  return input.properties?.arguments ? withParsedArguments : (row) => row;
}
