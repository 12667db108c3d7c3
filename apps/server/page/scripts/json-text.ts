import { invalidInput } from "@time/instant/internal";
import { parseJson, writeJson } from "@time/period-form/json";

const QUERY = /^(?:[^\s{["]*\?)?([\w.[\]%-]+=.*)$/s;

/** The JSON that was typed in a field. A query string is answered with the same in JSON, as a choice. */
export function typedJson(text: string, field: string): unknown {
  const query = QUERY.exec(text)?.[1];
  if (query === undefined) return parseJson(text, field, 'Write it like {"name": "value"}, with double quotes.');
  // A plus in an offset is meant as itself, though a query string would make it a space.
  const pairs = [...new URLSearchParams(query.replace(/(?<=:\d\d(?:\.\d+)?)\+(?=\d\d:)/g, "%2B"))];
  const values = pairs.map(([name, value]) => [name, /^[1-9]\d{0,14}$/.test(value) ? Number(value) : value]);
  const choice = { description: "Use it as JSON", spelling: JSON.stringify(Object.fromEntries(values), null, 2) };
  throw invalidInput(field, "JSON", text, "This is a query string.", [choice]);
}

/** A request as JSON, with a line for each field that has a value. */
export function bodyOf(request: object): string {
  const lines = Object.entries(request).flatMap(([key, value]) =>
    value === undefined ? [] : `  "${key}": ${writeJson(value)}`,
  );
  return `{\n${lines.join(",\n")}\n}`;
}
