export type { BoundInput, BoundOutput, CallEvent } from "../core/run/options.js";
export type { BindOptions } from "./bind-tool.js";
export { bindTool } from "./bind-tool.js";
