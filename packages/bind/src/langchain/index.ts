export type { BoundInput, BoundOutput, CallEvent } from "../core/run/options.js";
export type { BindOptions, BoundTool, CallContext, Review } from "./bind-tool.js";
export { bindTool } from "./bind-tool.js";
