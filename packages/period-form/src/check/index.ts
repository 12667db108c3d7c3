export type { CallCause, Mistake } from "./causes.js";
export { CALL_CAUSES } from "./causes.js";
export type { CallCheck, CallFinding } from "./check-call.js";
export { checkCall, examineCall } from "./check-call.js";
export type { Verdict } from "./compare.js";
export { compare } from "./compare.js";
export { inWords, VERDICT_HEADLINES } from "./explain-call.js";
