import type { Edge } from "@time/range";

/** What an argument means. The first six are the common ones. */
export const TIME_ROLES = [
  "start",
  "end",
  "point",
  "lookback",
  "length",
  "zone",
  "lookahead",
  "range",
  "schedule",
  "year",
  "quarter",
  "month",
  "week",
  "day",
  "hour",
  "minute",
] as const;

export type TimeRole = (typeof TIME_ROLES)[number];

/** The spellings of an argument, the most exact first. The last three are of lengths: `90`, `90m` and `PT90M`. */
export const ARGUMENT_SPELLINGS = [
  "datetime",
  "epoch-ns",
  "epoch-us",
  "epoch-ms",
  "epoch-s",
  "pattern",
  "date",
  "clock",
  "count",
  "compact",
  "iso",
] as const;

export type ArgumentSpelling = (typeof ARGUMENT_SPELLINGS)[number];

/** The unit of a count or of an epoch. */
export type CountUnit = "ns" | "us" | "ms" | "s" | "m" | "h" | "d" | "w" | "mo" | "y";

/** A fact that the meaning of a value depends on. */
export type NeededFact = "spelling" | "unit" | "edge" | "zone";

/** Where a fact was found, and the words that state it. */
export interface Evidence {
  readonly fact: "role" | NeededFact;
  readonly source: "name" | "format" | "pattern" | "example" | "description" | "tool" | "partner";
  readonly text: string;
}

/** What a tool's schema says of one time argument. A fact that it does not state is left out. */
export interface InferredArgument {
  readonly role: TimeRole;
  readonly as: readonly ArgumentSpelling[];
  /** The layout of a `pattern` or a `clock`, or of a month. */
  readonly pattern?: string;
  /** Whether a `datetime` has an offset. `utc` is one that is only ever shown with `Z`. */
  readonly offset?: "required" | "utc" | "optional" | "absent";
  /** A `datetime` is shown with a fraction of a second. */
  readonly fraction?: true;
  /** The unit of a count or an epoch. If `unknown` lists it, it is only the likeliest. */
  readonly unit?: CountUnit;
  readonly edge?: Edge;
  /** The zone of values that have no offset: an IANA name, or `person`. */
  readonly zone?: string;
  /** The argument that says which zone its value is in. */
  readonly zoneArgument?: string;
  /** A start's end or length, or the start of either. */
  readonly partner?: string;
  /** The argument with the time of day of this date. */
  readonly clockArgument?: string;
  /** The argument with the date of this time of day. */
  readonly dateArgument?: string;
  /** The JSON type, if the schema allows only text or only numbers. */
  readonly type?: "string" | "integer" | "number";
  readonly required: boolean;
  readonly minimum?: number;
  readonly maximum?: number;
  /** The only values that it takes. */
  readonly choices?: readonly (string | number)[];
  readonly unknown: readonly NeededFact[];
  readonly evidence: readonly Evidence[];
}

/** A tool's time arguments, by name or, if nested, by JSON Pointer, in which `*` is every item of a list. */
export interface Inference {
  readonly arguments: Readonly<Record<string, InferredArgument>>;
  /** The schema is past one of `INFER_LIMITS`, so its inner or later arguments were not read. */
  readonly partial?: true;
}

/** A tool, as an MCP server lists it. */
export interface ToolDescription {
  readonly name?: string | null;
  readonly description?: string | null;
  readonly inputSchema?: unknown;
  readonly annotations?: { readonly readOnlyHint?: boolean };
}

/** Some facts, and what they rest on. */
export type Found<Facts = Partial<InferredArgument>> = Facts & { readonly evidence: readonly Evidence[] };
