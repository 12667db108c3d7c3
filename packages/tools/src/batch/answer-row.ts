import { isTimeError } from "@time/instant";
import { isRecord } from "@time/instant/internal";
import { errorBody } from "../contract/error-body.js";
import type { Door, Tool } from "../contract/tool.js";
import { expectNoLostBytes, hasLostBytes } from "./lost-bytes.js";
import { parseJson, type Row } from "./row.js";

/** Model APIs log a call's arguments as JSON text, so a batch takes them that way too. */
export function parseArguments(value: unknown): unknown {
  if (typeof value !== "string") return value;
  return parseJson(value, "arguments", "Give the call's arguments as an object, or as its JSON text.");
}

/** Whether a tool's rows may name, in `tool`, the tool that was called, as the proxy's log does. */
export const takesLoggedCalls = ({ manifest }: Tool): boolean => manifest.input_schema.properties?.period !== undefined;

function requestOf(tool: Tool, row: unknown): unknown {
  if (!isRecord(row) || (row.tool === undefined && typeof row.arguments !== "string")) return row;
  if (!takesLoggedCalls(tool)) return row;
  const { tool: _called, ...request } = row;
  if (typeof request.arguments === "string") request.arguments = parseArguments(request.arguments);
  return request;
}

/** The line that stands in for a row's answer. Even a fault of ours costs only that row. */
export function errorLine(error: unknown, line: number): object {
  if (isTimeError(error)) return { line, ...errorBody(error) };
  const message = `request: the tool failed on this row, which is a bug in @time (${String(error)}).`;
  return { line, error: { code: "internal_error", field: "request", message } };
}

/** A row's answer, or its error line. Never throws. */
export function answerRow(tool: Tool, row: Row, door?: Door): object {
  if (row.error) return errorLine(row.error, row.line);
  try {
    if (hasLostBytes(row.text) && isRecord(row.value)) expectNoLostBytes(row.value);
    return tool.execute(requestOf(tool, row.value), door);
  } catch (error) {
    return errorLine(error, row.line);
  }
}
