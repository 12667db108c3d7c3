export type { Call, Message, ToolDefinition } from "./conversation.js";
export { checkTurn } from "./judge/check-turn.js";
export type { ArgumentVerdict, Finding, Timing, Turn, TurnCheck, Verdict } from "./judge/turn.js";
export { readMessages } from "./messages/read-messages.js";
export { readTools } from "./messages/read-tools.js";
