export type { CallCause } from "./causes.js";
export { CALL_CAUSES } from "./causes.js";
export type { CallCheck, CheckContext } from "./check-call.js";
export { checkCall } from "./check-call.js";
export type { Verdict } from "./compare.js";
export { compare } from "./compare.js";
export { inWords } from "./explain-call.js";
