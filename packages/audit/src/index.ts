export type { Call, Message, ToolDefinition } from "./conversation.js";
export { checkTurn, MAX_CALLS_IN_A_TURN } from "./judge/check-turn.js";
export type { ArgumentVerdict, Finding, Timing, Turn, TurnCheck, Verdict } from "./judge/turn.js";
export { readMessages } from "./messages/read-messages.js";
export { readTools } from "./messages/read-tools.js";
