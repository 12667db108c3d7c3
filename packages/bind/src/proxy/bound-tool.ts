import { bindSchema } from "../core/binding/bind-schema.js";
import { type Binding, defineBinding } from "../core/binding/binding.js";
import { type ListedTool, withHint } from "../mcp/listed-tool.js";
import type { ProxyConfig } from "./config.js";

/** A tool of the server's that the config binds. */
export interface BoundTool {
  readonly listed: ListedTool;
  /** As the client sees it. */
  readonly shown: ListedTool;
  readonly binding: Binding;
}

/** Binds a tool that the config names. Throws a `TimeError` if its entry does not fit the tool's schema. */
export function bindListedTool(listed: ListedTool, { tools }: ProxyConfig): BoundTool {
  const hinted = withHint(tools[listed.name] as Binding, listed);
  // Structured results cannot simply follow one another.
  const binding = defineBinding(listed.outputSchema ? { ...hinted, safeToRepeat: false } : hinted);
  const inputSchema = bindSchema(listed.inputSchema, binding, `tools.${listed.name}`);
  return { listed, shown: inputSchema === listed.inputSchema ? listed : { ...listed, inputSchema }, binding };
}
