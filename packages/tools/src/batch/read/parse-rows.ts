import { JsonDocumentReader } from "./json-document-reader.js";
import { jsonRow, type Row } from "./row.js";

// As `cat` leaves files that have no last newline, and as a row is when it was copied out of a list.
const JOINED = /\}\s*\{|\},$/;

function separated(row: Row): Row[] {
  if (!row.error || !row.text?.startsWith("{") || !JOINED.test(row.text)) return [row];
  const reader = new JsonDocumentReader(row.text.length);
  const parts = [...reader.push(row.text), ...reader.end()].map((part) => parsed({ ...part, line: row.line }));
  // After a fault, what looks like a row may be a part of the broken one.
  const fault = parts.findIndex(({ error }) => error);
  return fault < 0 ? parts : [...parts.slice(0, fault), { ...row, text: parts[fault]?.text }];
}

function parsed(row: Row): Row {
  if (row.text === undefined || row.value !== undefined || row.error) return row;
  return row.list === undefined ? jsonRow(row.text, row.line) : { ...jsonRow(row.text, row.line), list: row.list };
}

/** Gives rows of JSON their values, also where a line holds several. Readers leave this, so that threads can share it. */
export function parseRows(rows: readonly Row[]): Row[] {
  const all = rows.map(parsed);
  return all.some(({ error }) => error) ? all.flatMap(separated) : all;
}
