export type { GuardOptions } from "../core/guard/guard.js";
export type { BoundInput, BoundOutput, CallEvent } from "../core/run/options.js";
export type { BindOptions } from "./bind-tool.js";
export { bindTool } from "./bind-tool.js";
export { guardTools } from "./guard-tools.js";
