import type { TraceFinding } from "@time/audit/traces";
import { valueAt } from "@time/period-form";
import { csvLine } from "../batch/write/csv-writer.js";
import type { AuditLine } from "./trace-batch.js";

const RECORD_COLUMNS = ["file", "line", "id", "verdict"];
const FINDING_COLUMNS = [
  "tool",
  "model",
  "now",
  "zone",
  "causes",
  "said.text",
  "said.description",
  "sent.description",
  "sent.arguments",
  "fix",
  "explanation",
];
const ERROR_COLUMNS = ["error.code", "error.field", "error.message"];

const cellsOf = (value: unknown, columns: readonly string[]) =>
  columns.map((column) => valueAt(value, column.split(".")));

/** The header of an audit as CSV. */
export const auditCsvHeader = (): string => csvLine([...RECORD_COLUMNS, ...FINDING_COLUMNS, ...ERROR_COLUMNS]);

/** A record's rows of CSV: one for each finding, or one if it has none. */
export function auditCsvRows(line: AuditLine): string {
  const rowOf = (finding?: TraceFinding) =>
    csvLine([...cellsOf(line, RECORD_COLUMNS), ...cellsOf(finding, FINDING_COLUMNS), ...cellsOf(line, ERROR_COLUMNS)]);
  return "findings" in line && line.findings.length > 0 ? line.findings.map(rowOf).join("") : rowOf();
}
