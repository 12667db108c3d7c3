export type { BindAllOptions, Inferred, ToolCallEvent as CallEvent } from "../core/run/bind-all.js";
export { RECEIPT_META_KEY } from "../core/run/join-content.js";
export type { BindOptions, BoundClient, McpClient, ToolBinding } from "./bind-client.js";
export { bindClient, bindTools } from "./bind-client.js";
