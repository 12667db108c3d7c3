export type { GuardOptions } from "../core/guard/guard.js";
export type { BindAllOptions, Inferred } from "../core/run/bind-all.js";
export type { CallEvent } from "../core/run/options.js";
export type { Answer, SchemaAnswer } from "./answer.js";
export type { BindOptions } from "./bind-tool.js";
export { bindTool } from "./bind-tool.js";
export { bindTools } from "./bind-tools.js";
export { guardAgent } from "./guard-agent.js";
export { callsToApprove } from "./paused-run.js";
