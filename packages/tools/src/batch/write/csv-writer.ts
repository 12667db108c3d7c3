import { unlessRefused } from "@time/instant/internal";
import { type Path, valueAt } from "@time/period-form";
import { writeJson } from "@time/period-form/json";
import Papa from "papaparse";
import { expectShallow } from "../../contract/expect-shallow.js";
import type { JsonSchema } from "../../contract/tool.js";
import { columnPaths } from "../fields/fields.js";
import { looseName } from "../fields/paths.js";
import { toSpreadsheetText } from "../read/spreadsheet-text.js";
import type { Outcome, Writer } from "./json-lines-writer.js";

/** What fixes the columns, which must be known before the first row. */
export interface CsvLayout {
  readonly requestSchema: JsonSchema;
  readonly answerSchema: JsonSchema;
  readonly keptNames: readonly string[];
  /** The keys that say where a bad row stands. */
  readonly placeKeys: readonly string[];
  readonly note: (text: string) => void;
}

interface Column {
  readonly name: string;
  readonly read: (outcome: Outcome) => unknown;
}

const ERROR_PATHS: readonly Path[] = ["code", "field", "message"].map((key) => ["error", key]);

function textOf(value: unknown): string {
  if (typeof value !== "object" || value === null) return String(value ?? "");
  if (Array.isArray(value) && value.every((item) => typeof item !== "object")) return value.join("; ");
  return unlessRefused(() => writeJson(expectShallow(value, "request"))) ?? "(nested too deeply to show)";
}

/** One row of CSV, whose cells a spreadsheet keeps as text. */
export const csvLine = (values: unknown[]): string =>
  `${Papa.unparse([values.map((one) => toSpreadsheetText(textOf(one)))])}\r\n`;

const columnAt = (part: "request" | "kept" | "answer", path: Path): Column => ({
  name: path.join("."),
  read: (outcome) => valueAt(outcome[part], path),
});

/** Writes CSV: a table's own columns, or else the kept fields and the request's, and then the answer's. */
export function csvWriter({ requestSchema, answerSchema, keptNames, placeKeys, note }: CsvLayout): Writer {
  const answerPaths = [...columnPaths(answerSchema), ...ERROR_PATHS, ...placeKeys.map((key) => [key])];
  const answerColumns = answerPaths.map((path) => columnAt("answer", path));
  let inputNames: string[] | undefined;
  let columns: Column[] = [];

  function inputColumns(header: readonly string[] | undefined): Column[] {
    const own = header
      ? header.map((name, index) => ({ name, read: ({ row }: Outcome) => valueAt(row.value, [String(index)]) }))
      : columnPaths(requestSchema).map((path) => columnAt("request", path));
    const isShown = (kept: string) =>
      own.some(({ name }) => [name, `input.${name}`].map(looseName).includes(looseName(kept)));
    return [...keptNames.filter((name) => !isShown(name)).map((name) => columnAt("kept", [name])), ...own];
  }

  /** A later file's columns, in the places that the first file gave them. */
  function aligned(found: readonly Column[], names: readonly string[]): Column[] {
    const left = [...found];
    const placed = names.map((name) => {
      const index = left.findIndex((column) => looseName(column.name) === looseName(name));
      return (index >= 0 && left.splice(index, 1)[0]) || { name, read: () => "" };
    });
    if (left.length > 0) note(`not written, as the first file lacks them: ${left.map(({ name }) => name).join(", ")}`);
    return placed;
  }

  return {
    begin(header) {
      const found = inputColumns(header);
      columns = [...(inputNames ? aligned(found, inputNames) : found), ...answerColumns];
      if (inputNames) return "";
      inputNames = found.map(({ name }) => name);
      const taken = new Set(inputNames.map(looseName));
      const freeName = (name: string): string => (taken.has(looseName(name)) ? freeName(`answer.${name}`) : name);
      return csvLine([...inputNames, ...answerColumns.map(({ name }) => freeName(name))]);
    },
    write: (outcome) => csvLine(columns.map(({ read }) => read(outcome))),
  };
}
