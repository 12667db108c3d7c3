import { isTimeError } from "@time/instant";
import { CommanderError } from "commander";
import { EXIT_STATUS } from "./exit-status.js";
import { printable, printableLines } from "./printable.js";
import { printJson } from "./report.js";

/** Whether the operating system raised the error, as for a missing file or a port in use. */
const isSystemError = (error: unknown): error is Error => error instanceof Error && "syscall" in error;

/** The line for a file that could not be read, to its end or at all. A bug of ours is thrown again. */
export function fileFault(error: unknown, file: string | undefined): string {
  const place = `error: ${file === undefined ? "" : `${file}: `}`;
  if (isTimeError(error) || isSystemError(error)) return place + error.message;
  const { code = "", message } = error as NodeJS.ErrnoException;
  if (code.startsWith("Z_")) return `${place}it is gzipped, and damaged or cut short: ${message}.`;
  throw error;
}

/** Reports what a command threw, and sets the exit status. Only a bug of ours gets a stack trace. */
export function reportFailure(error: unknown, asJson: boolean): void {
  process.exitCode = EXIT_STATUS.badInput;
  if (error instanceof CommanderError) {
    // Commander has printed its message already. It also ends `--help` and `--version` this way.
    if (error.exitCode === 0) process.exitCode = 0;
  } else if (isTimeError(error) && asJson) {
    printJson({ error });
  } else if (isTimeError(error) || isSystemError(error)) {
    const choices = (isTimeError(error) && error.choices) || [];
    const lines = choices.map(({ spelling, description }) => `  ${JSON.stringify(spelling)}: ${description}`);
    process.stderr.write(`${[`error: ${error.message}`, ...lines].map(printable).join("\n")}\n`);
  } else {
    const detail = error instanceof Error ? error.stack : error;
    process.stderr.write(`error: attime failed unexpectedly.\n${printableLines(String(detail))}\n`);
  }
}

/** Ends the process when its output cannot be written: quietly, if the reader only left, as `head` does. */
export function reportOutputError(error: NodeJS.ErrnoException): never {
  if (error.code !== "EPIPE") reportFailure(error, false);
  process.exit();
}
