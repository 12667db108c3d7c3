export type { CallEvent } from "../core/run/options.js";
export type { Answer, SchemaAnswer } from "./answer.js";
export type { BindOptions } from "./bind-tool.js";
export { bindTool } from "./bind-tool.js";
export { callsToApprove } from "./paused-run.js";
