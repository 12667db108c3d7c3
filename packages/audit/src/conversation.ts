/** A tool call that a model made. */
export interface Call {
  readonly id?: string;
  readonly name: string;
  /** An object, or its JSON text. */
  readonly arguments: unknown;
}

/** One message, whichever API or framework it came from. */
export interface Message {
  readonly role: "system" | "user" | "assistant" | "tool";
  /** Its text, or a tool's result as text. */
  readonly content: string;
  /** The calls of an assistant's message. */
  readonly calls?: readonly Call[];
  /** The call that a tool's message answers. */
  readonly callId?: string;
}

/** A tool that the model was offered. */
export interface ToolDefinition {
  readonly name: string;
  readonly description?: string;
  /** The JSON Schema of its arguments. */
  readonly inputSchema?: unknown;
  readonly annotations?: { readonly readOnlyHint?: boolean };
}
