import { isRecord } from "@time/instant/internal";
import type { JsonSchema } from "../../contract/tool.js";
import { findField, fixedProperties } from "../fields/fields.js";
import { type Draft, setValue } from "../fields/paths.js";
import { repunctuate } from "./exported-timestamp.js";

// A log has few keys, but a bad file could name a new one on every row.
const MAX_KEYS = 1000;

/** Copies the value of one key of `row` to its field. */
type Copy = (picked: Draft, value: unknown, row: Draft) => void;

function copyOf(schema: JsonSchema, key: string): Copy | null {
  const field = findField(schema, key);
  if (field === undefined) return null;
  const pick = pickerOf(field.schema);
  const path = field.argument ? ["arguments", ...field.argument.split(".")] : field.path;
  const top = String(path[0]);
  if (top !== key) return (picked, value, row) => (row[top] ?? null) === null && setValue(picked, path, pick(value));
  return (picked, value) => {
    picked[key] = pick(value);
  };
}

/**
 * A function that keeps only the fields of a row that the schema names and that are not null. A key names one as a
 * header does, since a `Direction` or a flat `claim.result` that was dropped as unknown would change the answer.
 */
export function pickerOf(schema: JsonSchema): (value: unknown) => unknown {
  if (schema.type === "string") return (value) => (typeof value === "string" ? repunctuate(value) : value);
  if (fixedProperties(schema) === undefined) return (value) => value;
  const copies = new Map<string, Copy | null>();
  return (row) => {
    if (!isRecord(row)) return row;
    const picked: Draft = {};
    for (const key in row) {
      let copy = copies.get(key);
      if (copy === undefined) {
        copy = copyOf(schema, key);
        if (copies.size < MAX_KEYS) copies.set(key, copy);
      }
      if (copy && row[key] !== null) copy(picked, row[key], row);
    }
    return picked;
  };
}
