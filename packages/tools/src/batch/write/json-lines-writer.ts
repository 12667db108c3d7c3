import type { Row } from "../read/row.js";

/** One row and what became of it. */
export interface Outcome {
  readonly row: Row;
  /** Missing if the row could not be made into one. */
  readonly request: Readonly<Record<string, unknown>> | undefined;
  /** What `--keep` took from the row, under the names that the output gives it. */
  readonly kept: Readonly<Record<string, unknown>> | undefined;
  /** The tool's answer, or the error line. */
  readonly answer: object;
}

/** Spells outcomes as lines of output. */
export interface Writer {
  /** What goes before the rows of a file with this header. */
  begin(columns: readonly string[] | undefined): string;
  write(outcome: Outcome): string;
}

/** Writes each answer as a line of JSON, after the kept fields. */
export const jsonLinesWriter = (stringify: (answer: object) => string): Writer => ({
  begin: () => "",
  // Not a spread: Node 20 gives each such object a shape of its own, which makes it several times as slow to write.
  write: ({ kept, answer }) => `${stringify(kept ? Object.assign({}, kept, answer) : answer)}\n`,
});
