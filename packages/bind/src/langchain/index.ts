export type { GuardOptions } from "../core/guard/guard.js";
export type { BindAllOptions, Inferred } from "../core/run/bind-all.js";
export type { BoundInput, BoundOutput, CallEvent } from "../core/run/options.js";
export type { BindOptions, BoundTool, CallContext, Review } from "./bind-tool.js";
export { bindTool } from "./bind-tool.js";
export { bindTools } from "./bind-tools.js";
export type { TimeGuard } from "./time-guard.js";
export { timeGuard } from "./time-guard.js";
