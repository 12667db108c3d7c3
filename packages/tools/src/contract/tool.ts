import type { InstantText } from "@time/instant";
import type { ZoneName } from "@time/zone";
import { pathsOf } from "./tool-paths.js";

/** A JSON Schema, in the part of the 2020-12 dialect that OpenAPI 3.1 and MCP clients share. */
export interface JsonSchema {
  readonly type?: string | readonly string[];
  readonly description?: string;
  readonly properties?: Readonly<Record<string, JsonSchema>>;
  readonly required?: readonly string[];
  readonly items?: JsonSchema;
  readonly anyOf?: readonly JsonSchema[];
  readonly [keyword: string]: unknown;
}

/** Schemas by the name of their property. */
export type Properties = Readonly<Record<string, JsonSchema>>;

/** A tool's contract, as every door publishes it. A served version never changes it. */
export interface Manifest {
  readonly id: string;
  readonly version: string;
  readonly description: string;
  readonly supported_operations: readonly string[];
  readonly unsupported_operations: readonly string[];
  readonly semantics: readonly string[];
  readonly limits: Readonly<Record<string, number>>;
  readonly pricing: { readonly status: "unpriced"; readonly charge_usd: null };
  readonly input_schema: JsonSchema;
  readonly output_schema: JsonSchema;
  readonly examples: readonly { readonly input: object; readonly output: object }[];
  readonly execute_url: string;
}

/** What a door (the CLI, the HTTP service, an MCP server) lends to a window tool whose request leaves it out. */
export interface Door {
  /** The door's clock. Tools read it in whole seconds. */
  readonly now?: () => InstantText;
  readonly zone?: ZoneName;
}

/** One version of one tool. */
export interface Tool<Request = unknown, Answer extends object = object> {
  readonly manifest: Manifest;
  /** Validates a request and answers it. A bad request throws a `TimeError`. */
  execute(request: Request, door?: Door): Answer;
  /** Whether an answer is a yes, and not an invalid claim, a refusal or a wrong call. */
  passes(answer: Answer): boolean;
}

/** Makes a tool from its functions and its manifest, less the keys that follow from the others. */
export function defineTool<Request, Answer extends object>(
  manifest: Omit<Manifest, "pricing" | "execute_url">,
  execute: (request: Request, door?: Door) => Answer,
  passes: (answer: Answer) => boolean = () => true,
): Tool<Request, Answer> {
  const execute_url = pathsOf(manifest).execute;
  return { manifest: { ...manifest, pricing: { status: "unpriced", charge_usd: null }, execute_url }, execute, passes };
}
