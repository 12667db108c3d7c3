import type { Command } from "commander";

/** Ends a command's `--help` with examples, each a line for a shell. */
export function addExamples(command: Command, ...examples: readonly string[]): Command {
  const heading = examples.length === 1 ? "Example:" : "Examples:";
  return command.addHelpText("after", ["", heading, ...examples.map((example) => `  $ ${example}`)].join("\n"));
}
