import type { CommandGroups } from "./commands/command.js";
import { DURATION_COMMANDS } from "./commands/durations/commands.js";

/** Every command. */
export const COMMANDS: CommandGroups = {
  "Traces:": [
    {
      name: "audit",
      summary: "Find the time mistakes in an agent's traces",
      load: async () => (await import("./commands/audit/command.js")).defineAudit,
    },
  ],

  "Durations:": DURATION_COMMANDS,

  "Windows:": [
    {
      name: "find",
      summary: "Show the times that a text names",
      load: async () => (await import("./commands/windows/find.js")).defineFind,
    },
    {
      name: "resolve",
      summary: "Show the instants that a window stands for",
      load: async () => (await import("./commands/windows/resolve.js")).defineResolve,
    },
    {
      name: "infer",
      summary: "Show which of a tool's arguments are times",
      load: async () => (await import("./commands/windows/infer.js")).defineInfer,
    },
    {
      name: "convert",
      summary: "Write a window as a tool's own arguments",
      load: async () => (await import("./commands/windows/convert.js")).defineConvert,
    },
    {
      name: "read-back",
      summary: "Show the window that a tool's arguments name",
      load: async () => (await import("./commands/windows/read-back.js")).defineReadBack,
    },
    {
      name: "check-call",
      summary: "Check that a tool call reads the window asked for",
      load: async () => (await import("./commands/windows/check-call.js")).defineCheckCall,
    },
  ],

  "Batches:": [
    {
      name: "run",
      summary: "Run a tool on every row of JSON Lines, JSON, CSV or TSV",
      load: async () => (await import("./commands/run/command.js")).defineRun,
    },
  ],

  "Servers:": [
    {
      name: "serve",
      summary: "Serve the tools over HTTP and MCP, with a web page",
      load: async () => (await import("./commands/serve/serve.js")).defineServe,
    },
    {
      name: "mcp",
      summary: "Serve the tools over MCP on standard input and output",
      load: async () => (await import("./commands/serve/mcp.js")).defineMcp,
    },
    {
      name: "proxy",
      summary: "Give the tools of any MCP server exact windows",
      load: async () => (await import("./commands/proxy/command.js")).defineProxy,
    },
  ],

  "Reference:": [
    {
      name: "tools",
      summary: "List the tools, or show one",
      load: async () => (await import("./commands/reference/tools.js")).defineTools,
    },
    {
      name: "presets",
      summary: "List the presets of real APIs, or show one",
      load: async () => (await import("./commands/reference/presets.js")).definePresets,
    },
  ],
};
