export type { Call, Message, ToolDefinition } from "./conversation.js";
export { readMessages } from "./messages/read-messages.js";
export { readTools } from "./messages/read-tools.js";
