import { answerRow, errorLine, expectNoLostBytes, hasLostBytes, type Row } from "@time/tools/internal";
import type { Job } from "./job.js";
import type { ColumnNames } from "./read/header.js";
import { type Input, openInput } from "./read/open-input.js";
import type { Outcome } from "./report/json-lines-writer.js";
import { findField } from "./shape/fields.js";
import { keeper } from "./shape/keeper.js";
import { looseName } from "./shape/paths.js";
import { requestShaper, type Shaping } from "./shape/request-shaper.js";

/** One file, ready to be answered. */
export interface AnsweredInput extends Input {
  /** Never throws: a bad row's answer is its error line. */
  readonly outcomeOf: (row: Row) => Outcome;
}

/** A test for the columns that these paths name, or lead into. */
function namedBy(paths: readonly string[]): (column: string) => boolean {
  const names = new Set(paths.flatMap((path) => [path, path.replace(/[.[].*/, "")]).map(looseName));
  return (column) => names.has(looseName(column));
}

function columnNames({ schema, maps, keeps }: Shaping): ColumnNames {
  const [isMapped, isKept] = [namedBy(maps.map(([, path]) => path)), namedBy(keeps)];
  const wanted = schema.required ?? [];
  return {
    isKnown: (column) => isMapped(column) || isKept(column) || findField(schema, column) !== undefined,
    isNeeded: (column) => isMapped(column) || wanted.includes(String(findField(schema, column)?.path[0])),
    wanted,
  };
}

/** Opens a file for a job. It throws if the file has no usable header, or lacks a column that an option names. */
export async function answerInput(
  { tool, door, shaping, format }: Job,
  chunks: AsyncIterable<string>,
  note: (text: string) => void,
): Promise<AnsweredInput> {
  const names = columnNames(shaping);
  const { columns, rows } = await openInput(chunks, names, note);
  const shape = requestShaper(shaping, columns);
  const keep = keeper(tool.manifest, shaping.keeps, columns);
  const ignored = columns?.filter((column) => column && !names.isKnown(column)) ?? [];
  if (ignored.length > 0) note(`columns that name no field of the tool: ${ignored.join(", ")}`);

  /** What of a row is written out again, beside its answer. */
  function copiedFrom(row: Row, kept: Outcome["kept"]): object {
    if (format !== "csv" || !columns) return kept ?? {};
    return Object.fromEntries((row.value as string[]).map((cell, at) => [columns[at] || `column ${at + 1}`, cell]));
  }

  function outcomeOf(row: Row): Outcome {
    let kept: Outcome["kept"];
    try {
      kept = keep(row);
      if (row.error) throw row.error;
      if (hasLostBytes(row.text)) expectNoLostBytes(copiedFrom(row, kept));
      const request = shape(row);
      return { row, request, kept, answer: answerRow(tool, { line: row.line, text: row.text, value: request }, door) };
    } catch (error) {
      return { row, request: undefined, kept, answer: errorLine(error, row.line) };
    }
  }

  return { columns, rows, outcomeOf };
}
