import type { CatalogOptions } from "@time/server/mcp";
import { catalogFlags } from "../../input/flags.js";
import { printable } from "../../terminal/printable.js";
import type { DefineCommand } from "../command.js";
import { addExamples } from "../help-examples.js";

/** `attime mcp` */
export const defineMcp: DefineCommand = (command) => {
  command.description("Serves the tools to the MCP client that started it, on standard input and output.");
  for (const option of catalogFlags()) command.addOption(option);
  addExamples(command, "attime mcp --zone Europe/Berlin --tools window-resolve,duration-apply");
  command.action(async (options: CatalogOptions) => {
    const { serveMcpOnStdio } = await import("@time/server/mcp");
    serveMcpOnStdio(options, ({ message }) => process.stderr.write(`error: ${printable(message)}\n`));
  });
};
