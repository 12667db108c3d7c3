import { type Choice, TimeError, type TimeErrorCode } from "./time-error.js";

/** A value as an error message shows it: quoted, on one line, and cut at 80 characters. */
export function show(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.length > 80 ? `${value.slice(0, 80)}…` : value);
  if (value === undefined) return "nothing";
  if (Array.isArray(value)) return value.length === 0 ? "an empty list" : "a list";
  return Object(value) === value ? "an object" : String(value);
}

type BadInput = (
  field: string,
  expected: string,
  found: unknown,
  fix: string,
  choices?: readonly Choice[],
) => TimeError;

function badInput(code: TimeErrorCode): BadInput {
  return (field, expected, found, fix, choices) => {
    const message = `${field}: expected ${expected}, but found ${show(found)}. ${fix}`;
    return new TimeError(code, field, message, { expected, found, fix, choices });
  };
}

/** The error for a malformed value. `fix` is a whole sentence. */
export const invalidInput: BadInput = /* @__PURE__ */ badInput("invalid_input");

/** The error for a well-formed value that is outside what is covered. `fix` is a whole sentence. */
export const unsupportedInput: BadInput = /* @__PURE__ */ badInput("unsupported_input");
