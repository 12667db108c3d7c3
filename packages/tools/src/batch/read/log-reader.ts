import { JsonDocumentReader } from "./json-document-reader.js";
import { converted, jsonLinesReader } from "./line-reader.js";
import type { Row, RowReader } from "./row.js";

// As `cat` leaves files that have no last newline, and as a row is when it was copied out of a list.
const JOINED = /\}\s*\{|\},$/;

function separated(row: Row): Row[] {
  if (!row.error || !row.text?.startsWith("{") || !JOINED.test(row.text)) return [row];
  const reader = new JsonDocumentReader();
  const parts = [...reader.push(row.text), ...reader.end()];
  // After a fault, what looks like a row may be a part of the broken one.
  const fault = parts.findIndex(({ error }) => error);
  const sound = (fault < 0 ? parts : parts.slice(0, fault)).map((part) => ({ ...part, line: row.line }));
  return fault < 0 ? sound : [...sound, row];
}

const separatedAll = (rows: Row[]): Row[] => (rows.some(({ error }) => error) ? rows.flatMap(separated) : rows);

/** Reads JSON Lines, also where a line holds several rows. */
export const logReader = (): RowReader => converted(jsonLinesReader(), separatedAll);
