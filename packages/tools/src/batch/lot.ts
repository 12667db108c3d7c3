import type { Job } from "./job.js";
import { parseRows } from "./read/parse-rows.js";
import type { Row } from "./read/row.js";
import { type HintFacts, Hints } from "./tally/hints.js";
import { Summary, type Totals } from "./tally/summary.js";

/** What the rows of one file share. */
export interface FileFacts {
  /** Its place among the batch's files. */
  readonly index: number;
  readonly file: string | undefined;
  readonly columns: readonly string[] | undefined;
  /** The columns of the batch's first file, which fix those of CSV output. */
  readonly firstColumns: readonly string[] | undefined;
}

/** Rows that any thread can answer. */
export interface Lot {
  readonly origin: FileFacts;
  readonly rows: readonly Row[];
}

/** What became of a lot, as plain data. */
export interface LotAnswer {
  /** Whole lines. */
  readonly pieces: readonly string[];
  readonly totals: Totals;
  readonly hints: HintFacts;
  /** The rows that were left, once the text was long enough or the time was up. */
  readonly rest: readonly Row[];
}

/** When to leave the rest of a lot, and whom to show each answer. */
export interface LotControl {
  readonly untilMs?: number | undefined;
  readonly maxRows?: number | undefined;
  readonly onAnswer?: ((answer: object) => void) | undefined;
}

// From 128 kB, V8 gives a string a page of its own, which is slow to get and late to be freed.
const PIECE_CHARS = 100_000;
// Answers can be far longer than their rows.
const MAX_PIECES = 10;

/** The one loop over rows: a function that answers lots, in any order. */
export function lotAnswerer(job: Job): (lot: Lot, control?: LotControl) => LotAnswer {
  let current: { index: number; outcomeOf: ReturnType<Job["answerer"]>; hints: Hints } | undefined;
  return ({ origin, rows: given }, { untilMs, maxRows = Number.POSITIVE_INFINITY, onAnswer } = {}) => {
    if (current?.index !== origin.index) {
      for (const columns of [origin.firstColumns, origin.columns]) job.writer.begin(columns);
      current = {
        index: origin.index,
        outcomeOf: job.answerer(origin.columns, origin.file),
        hints: new Hints(job.shaping),
      };
    }
    const { outcomeOf, hints } = current;
    const [rows, summary] = [parseRows(given), new Summary(job.tool)];
    const pieces: string[] = [];
    let text = "";
    for (const row of rows) {
      const outcome = outcomeOf(row);
      summary.add(outcome.answer);
      hints.add(outcome);
      onAnswer?.(outcome.answer);
      text += job.writer.write(outcome);
      if (text.length >= PIECE_CHARS) {
        pieces.push(text);
        text = "";
      }
      if (pieces.length >= MAX_PIECES || summary.rows >= maxRows || (untilMs && Date.now() >= untilMs)) break;
    }
    if (text !== "") pieces.push(text);
    // Rows of JSON go back unparsed, as an error does not survive the trip from another thread.
    const rest = rows
      .slice(summary.rows)
      .map((row) => (origin.columns || !row.text ? row : { line: row.line, text: row.text }));
    return { pieces, totals: summary.totals(), hints: hints.facts(), rest };
  };
}
