export { withTextAt } from "../mcp/json-text.js";
export type { ProxyConfig } from "./config.js";
export { defineProxyConfig } from "./config.js";
export type { Listing } from "./list-tools.js";
export type { IdText, Message } from "./message.js";
export {
  answeredIdOf,
  cancelledIdOf,
  errorText,
  fieldsOf,
  parseMessages,
  requestIdOf,
  statedRevisionOf,
} from "./message.js";
export type { ProxyPreset } from "./preset-configs.js";
export { PROXY_PRESETS, presetConfig } from "./preset-configs.js";
export type { McpProxy, ProxyOptions } from "./proxy.js";
export { createProxy } from "./proxy.js";
export type { Finding } from "./server-tools.js";
export type { SuggestedBinding, Suggestion } from "./suggest-config.js";
export { suggestBinding, suggestConfig } from "./suggest-config.js";
export { ToolLister } from "./tool-lister.js";
