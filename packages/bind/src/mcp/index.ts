export { RECEIPT_META_KEY } from "../core/run/join-content.js";
export type { BindOptions, BoundClient, CallEvent, McpClient, ToolBinding } from "./bind-client.js";
export { bindClient } from "./bind-client.js";
