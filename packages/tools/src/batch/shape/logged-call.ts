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

/** The request that a logged call stands for. */
export function fromLoggedCall(row: unknown): unknown {
  if (!isRecord(row) || (row.tool === undefined && typeof row.arguments !== "string")) return row;
  const { tool: _called, ...request } = row;
  if (typeof request.arguments === "string") request.arguments = parseArguments(request.arguments);
  return request;
}
