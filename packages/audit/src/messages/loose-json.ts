import { isRecord } from "@time/instant/internal";
import { tryJson } from "@time/period-form/json";

/** An object from a log, of which nothing is known. */
export type Fields = Readonly<Record<string, unknown>>;

const NO_FIELDS: Fields = {};

/** A value, or what it spells if it is the JSON text of an object or a list, as logs often hold them. */
export function opened(value: unknown): unknown {
  return typeof value === "string" && /^\s*[{[]/.test(value) ? (tryJson(value) ?? value) : value;
}

/** An object's fields, and none for any other value. */
export function fieldsOf(value: unknown): Fields {
  const fields = opened(value);
  return isRecord(fields) ? fields : NO_FIELDS;
}

/** A list's items, or one value as a list. */
export function itemsOf(value: unknown): readonly unknown[] {
  const items = opened(value);
  return Array.isArray(items) ? items : items === undefined || items === null ? [] : [items];
}

/** The value, if it is text that is not empty. */
export const textIn = (value: unknown): string | undefined => (typeof value === "string" && value ? value : undefined);
