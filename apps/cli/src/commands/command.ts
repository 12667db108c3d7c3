import type { Command } from "commander";

/** Gives a command its description, arguments, options, example and action. */
export type DefineCommand = (command: Command) => void;

/**
 * A command. Its code is loaded only when it is named, so that no command slows the start of another. Its action
 * throws a `TimeError` for bad input, and sets `process.exitCode` from `EXIT_STATUS` when the answer is no.
 */
export interface CommandEntry {
  readonly name: string;
  /** Its line in `attime --help`. */
  readonly summary: string;
  /** Such as `async () => (await import("./run/command.js")).defineRun`. */
  readonly load: () => Promise<DefineCommand>;
}

/** Commands under their headings in `attime --help`. */
export type CommandGroups = Readonly<Record<string, readonly CommandEntry[]>>;
