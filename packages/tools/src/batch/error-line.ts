import { isTimeError } from "@time/instant";
import { errorBody } from "../contract/error-body.js";

/** The line that stands in for a row's answer. Even a fault of ours costs only that row. */
export function errorLine(error: unknown, line: number, file?: string): object {
  if (isTimeError(error)) return { file, line, ...errorBody(error) };
  const message = `request: the tool failed on this row, which is a bug in @time (${String(error)}).`;
  return { file, line, error: { code: "internal_error", field: "request", message } };
}
