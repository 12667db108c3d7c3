import { isTimeError } from "@time/instant";
import type { Tool } from "@time/tools";
import type { Command } from "commander";
import { EXIT_STATUS } from "../terminal/exit-status.js";
import { printJson, type Report, renderReport } from "../terminal/report.js";
import { inTypedNames, type TypedNames } from "../terminal/typed-names.js";

/** What a one-off command found, for a program and for a person. */
export interface Outcome {
  /** The tool's answer, which `--json` prints. */
  readonly answer: object;
  /** What the tool says of its answer. True by default. */
  readonly passed?: boolean;
  readonly report: () => Report;
}

/** A tool's answer as an outcome. */
export function outcomeOf<Answer extends object>(
  tool: Tool<never, Answer>,
  answer: Answer,
  report: () => Report,
): Outcome {
  return { answer, passed: tool.passes(answer), report };
}

/** Makes a command answer one question. `ask` gets the command's arguments, and then its options. */
export function defineOneOff<Inputs extends unknown[]>(
  command: Command,
  names: TypedNames,
  ask: (...inputs: Inputs) => Outcome | Promise<Outcome>,
): void {
  command.option("--json", "print the answer as JSON").action(async (...inputs) => {
    const asJson = command.opts().json === true;
    try {
      const { answer, passed = true, report } = await ask(...(inputs as Inputs));
      if (!passed) process.exitCode = EXIT_STATUS.no;
      if (asJson) printJson(answer);
      else process.stdout.write(renderReport(report()));
    } catch (error) {
      // A program gets the error that every door gives.
      throw isTimeError(error) && !asJson ? inTypedNames(error, names) : error;
    }
  });
}
