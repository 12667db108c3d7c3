import { isRecord } from "@time/instant/internal";
import { valueAt } from "@time/period-form";
import { digitsAsText, noteDigits } from "@time/period-form/json";
import type { JsonSchema } from "../../contract/tool.js";
import { findField, fixedProperties } from "../fields/fields.js";
import { type Draft, setValue } from "../fields/paths.js";
import { repunctuate } from "./exported-timestamp.js";
import { objectionTo } from "./lookalikes.js";
import type { Shaping } from "./shaping.js";

// A log has few keys, but a bad file could name a new one on every row.
const MAX_KEYS = 1000;

/** Copies the value of one key of `row` to its field. */
type Copy = (picked: Draft, value: unknown, row: Draft) => void;

function copyOf(shaping: Shaping, schema: JsonSchema, key: string, prefix: string): Copy | null {
  const field = findField(schema, key);
  if (field === undefined) {
    const objection = objectionTo(prefix + key, shaping);
    if (objection === undefined) return null;
    return (_picked, value) => {
      const error = objection(value);
      if (error) throw error;
    };
  }
  const pick = pickerOf(shaping, field.schema, `${prefix}${key}.`);
  const isLog = shaping.maps.length > 0;
  const path = field.argument ? ["arguments", ...field.argument.split(".")] : field.path;
  const top = path[0] as string;
  if (top === key || !isLog) {
    return (picked, value) => {
      if (value !== null || !isLog) picked[key] = pick(value);
    };
  }
  return (picked, value, row) => {
    if (value === null || (row[top] ?? null) !== null) return;
    setValue(picked, path, pick(value));
    const digits = field.argument && typeof value === "number" && valueAt(digitsAsText(row), [key]);
    if (typeof digits === "string") noteDigits(picked.arguments, path.slice(1), digits);
  };
}

/**
 * A function that sets aside the keys of a row that have nothing to do with the tool. With `--map` the row is a log's,
 * so a key names a field as a header does, null is nothing, and a timestamp may be punctuated as databases export it.
 */
export function pickerOf(
  shaping: Shaping,
  schema: JsonSchema = shaping.schema,
  prefix = "",
): (value: unknown) => unknown {
  if (schema.type === "string" && shaping.maps.length > 0)
    return (value) => (typeof value === "string" ? repunctuate(value) : value);
  if (fixedProperties(schema) === undefined) return (value) => value;
  const copies = new Map<string, Copy | null>();
  return (row) => {
    if (!isRecord(row)) return row;
    const picked: Draft = {};
    for (const key in row) {
      let copy = copies.get(key);
      if (copy === undefined) {
        copy = copyOf(shaping, schema, key, prefix);
        if (copies.size < MAX_KEYS) copies.set(key, copy);
      }
      copy?.(picked, row[key], row);
    }
    return picked;
  };
}
