import type { ToolCallOutputContent } from "@openai/agents";
import { toSmartString } from "@openai/agents/utils";
import { isRecord } from "@time/instant/internal";
import type { JsonSchema } from "@time/period-form/schema";
import { joinResults } from "../core/run/join-content.js";
import type { BoundOutput } from "../core/run/options.js";

/** What the model reads of a bound tool: its outputs and the receipt, or a refusal. */
export type Answer = string | ToolCallOutputContent[];

/** The same for a tool with an output schema. `note` is the receipt's text, or why `output` is `null`. */
export interface SchemaAnswer<Output> {
  readonly output: Output | null;
  readonly note: string;
}

/** The fields, by type, of which one makes an output content and not data. */
const CONTENT_FIELDS: Record<string, string[]> = {
  text: ["text"],
  image: ["image", "imageUrl", "fileId", "data"],
  file: ["file", "fileData", "fileUrl", "fileId"],
};

function isContent(value: unknown): value is ToolCallOutputContent {
  return (
    isRecord(value) &&
    Object.entries(CONTENT_FIELDS).some(([type, keys]) => value.type === type && keys.some((key) => value[key]))
  );
}

function resultOf(output: unknown): Answer {
  const items = [output].flat();
  return items.length > 0 && items.every(isContent) ? items : toSmartString(output);
}

/** How a bound tool answers, in each of the ways that a call can end. */
export interface Answering {
  read(read: BoundOutput<unknown, unknown>): unknown;
  refusal(message: string): unknown;
  /** With what an error function gave, and the part of a window that it stands for. */
  fallback(output: unknown, note?: string): unknown;
}

/** For a tool with no output schema. */
export const AS_TEXT: Answering = {
  read: (read) => joinResults(read.outputs.map(resultOf), read),
  refusal: (message) => message,
  fallback: (output, note) => (note ? `${note} ${toSmartString(output)}` : output),
};

/** For a tool with an output schema. */
export const BY_SCHEMA: Answering = {
  read: ({ outputs: [output], receipt }) => ({ output, note: receipt.text }),
  refusal: (note) => ({ output: null, note }),
  fallback: (output, note = "The window was not read.") => ({ output, note }),
};

/** The schema of a `SchemaAnswer`. Definitions stay at the root, where references look for them. */
export function answerSchema({ $schema, $defs, definitions, ...own }: JsonSchema): JsonSchema {
  return {
    type: "object",
    properties: { output: { anyOf: [own, { type: "null" }] }, note: { type: "string" } },
    required: ["output", "note"],
    additionalProperties: false,
    ...($defs !== undefined && { $defs }),
    ...(definitions !== undefined && { definitions }),
  };
}
