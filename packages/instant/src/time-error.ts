/** `invalid_input`: the request is malformed. `unsupported_input`: it is well formed, but outside what is covered. */
export type TimeErrorCode = "invalid_input" | "unsupported_input";

/** One thing that an ambiguous text could mean. */
export interface Choice {
  /** The meaning in plain words, to show to a person. */
  readonly description: string;
  /** Text to send in place of the ambiguous one. It has this meaning alone. */
  readonly spelling: string;
}

/** What an error's message is made from, so that a door can word it in its own way. */
export interface ErrorFacts {
  /** What the field takes, as a noun phrase: "an IANA time zone". */
  readonly expected?: string;
  /** The value that it had. */
  readonly found?: unknown;
  /** What to do, in whole sentences. */
  readonly fix?: string;
  /** What the value could mean, the likeliest first. */
  readonly choices?: readonly Choice[];
}

// A registered symbol is the same in the ESM and CommonJS copies of this package, which the class is not.
const BRAND = /* @__PURE__ */ Symbol.for("@time/TimeError");

/** A bad request. The message says what was expected, what was found and how to fix it. */
export class TimeError extends Error {
  override readonly name = "TimeError";
  declare readonly code: TimeErrorCode;
  /** The dotted path of the value at fault, such as `claim.result`. */
  declare readonly field: string;
  declare readonly expected: ErrorFacts["expected"];
  declare readonly found: ErrorFacts["found"];
  declare readonly fix: ErrorFacts["fix"];
  declare readonly choices: ErrorFacts["choices"];

  constructor(code: TimeErrorCode, field: string, message: string, facts?: ErrorFacts) {
    super(message);
    Object.assign(this, facts, { code, field, [BRAND]: true });
  }

  /** The error as every door reports it. */
  toJSON(): { code: TimeErrorCode; field: string; message: string; choices?: readonly Choice[] } {
    const { code, field, message, choices } = this;
    return choices ? { code, field, message, choices } : { code, field, message };
  }
}

/** Whether a value is a `TimeError`, from any copy of this package. Use it in place of `instanceof`. */
export function isTimeError(value: unknown): value is TimeError {
  return typeof value === "object" && value !== null && BRAND in value;
}
