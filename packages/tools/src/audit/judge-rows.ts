import { type AuditOptions, isMessage, type Judged, RecordJudge } from "@time/audit/traces";
import { isRecord } from "@time/instant/internal";
import { keepDigits } from "@time/period-form/json";
import { errorLine } from "../batch/error-line.js";
import { parseRows } from "../batch/read/parse-rows.js";
import type { Row } from "../batch/read/row.js";
import type { ErrorBody } from "../contract/error-body.js";

/** Rows that any thread can judge. */
export interface TraceLot {
  readonly rows: readonly Row[];
}

/** What became of a row, as plain data. One that is a single message waits for the rest of its conversation. */
export type JudgedRow = { readonly line: number } & (
  | { readonly id: string | number | undefined; readonly judged: readonly Judged[] }
  | { readonly message: unknown; readonly list: number | undefined; readonly chars: number }
  | ErrorBody
);

/** A function that judges lots, in any order. It never throws: a bad record gets an error in its place. */
export function lotJudge(options: AuditOptions): (lot: TraceLot) => JudgedRow[] {
  const judge = new RecordJudge(options);

  function judgeRow({ line, value, text = "", error, list }: Row): JudgedRow {
    try {
      if (error) throw error;
      if (isMessage(value)) return { line, message: value, list, chars: text.length };
      const id = isRecord(value) ? (value.id ?? value.custom_id) : undefined;
      const judged = judge.judge(options.full ? keepDigits(value, text) : value);
      return {
        line,
        id: typeof id === "string" || Number.isSafeInteger(id) ? (id as string | number) : undefined,
        judged,
      };
    } catch (fault) {
      return errorLine(fault, line) as JudgedRow;
    }
  }

  return ({ rows }) => parseRows(rows).map(judgeRow);
}
