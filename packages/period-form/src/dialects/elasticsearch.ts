// A range clause may stand anywhere in a query that every hit must pass. Forms have it as the whole query.
import { isRecord } from "@time/instant/internal";
import { type Arguments, type Path, valueAt, withValue } from "../arguments/path.js";
import type { Slot } from "../arguments/slot.js";
import { fromPattern } from "../spellings/pattern.js";
import { Conflict, type Dialect } from "./dialect.js";

const MAX_DEPTH = 30;
const BOUNDS = ["gt", "gte", "lt", "lte"];
const WINDOW_KEYS = [...BOUNDS, "from", "to", "include_lower", "include_upper", "format", "time_zone"];
const REQUIRED_PARTS = [
  ["bool", "filter"],
  ["bool", "must"],
  ["constant_score", "filter"],
  ["function_score", "query"],
];
const COMPARING_KEYS = ["range", "term", "terms", "match", "match_phrase"];
const SCORING_KEYS = ["functions", "negative"];
const ISO_FORMAT =
  /^(strict_)?(date|date_time|date_time_no_millis|date_optional_time(_nanos)?|date_hour_minute_second)$/;

/** A slot's path ends in `range`, the field and a bound. */
const fieldOf = ({ path }: Slot): string => path.at(-2) as string;

/** The paths of the clauses that hold a range on the field, and that every hit must pass. */
function rangesIn(clause: unknown, path: Path, field: string): Path[] {
  if (path.length > MAX_DEPTH * 3) return [];
  if (Array.isArray(clause)) return clause.flatMap((item, index) => rangesIn(item, [...path, `${index}`], field));
  if (!isRecord(clause)) return [];
  const inner = REQUIRED_PARTS.flatMap((part) => rangesIn(valueAt(clause, part), [...path, ...part], field));
  return isRecord(valueAt(clause, ["range", field])) ? [path, ...inner] : inner;
}

const rangesOf = (args: Arguments, field: string): Path[] =>
  ["query", "post_filter"].flatMap((key) => rangesIn(args[key], [key], field));

const namesField = (lucene: string, field: string): boolean =>
  lucene.split(/[\s(+!-]/).some((word) => word.startsWith(`${field}:`));

/** Whether the `should` clauses of a `bool` pick its hits, and do not just score them. */
const needsShould = ({ filter, must, minimum_should_match: least }: Arguments): boolean =>
  [filter ?? [], must ?? []].flat().length === 0 || (least != null && String(least) !== "0");

/** How many clauses pick hits by the field, wherever they stand. One that is too deep to see into counts. */
function countComparisons(clause: unknown, field: string, depth = 0): number {
  if (typeof clause !== "object" || clause === null) return 0;
  if (depth > MAX_DEPTH * 3) return 1;
  return Object.entries(clause).reduce((count, [key, inner]) => {
    if (SCORING_KEYS.includes(key) || (key === "should" && !needsShould(clause as Arguments))) return count;
    const text = key === "query_string" && valueAt(inner, ["query"]);
    const isOnField = COMPARING_KEYS.includes(key)
      ? valueAt(inner, [field]) != null
      : typeof text === "string" && namesField(text, field);
    return count + (isOnField ? 1 : countComparisons(inner, field, depth + 1));
  }, 0);
}

/** A bound's text in the default format, or `undefined` if this format does not take it. */
function inDefaultFormat(text: string, format: string, isRoundedUp: boolean): string | undefined {
  if (ISO_FORMAT.test(format)) return /^\d{4}-/.test(text) ? text : undefined;
  if (format === "epoch_millis") return /^\d+$/.test(text) ? text : undefined;
  if (format !== "epoch_second") {
    return (
      fromPattern(
        text,
        format
          .replace(/yyyy|uuuu/, "YYYY")
          .replace("dd", "DD")
          .replace("XXX", "Z")
          .replaceAll("'", ""),
      ) || undefined
    );
  }
  const [, whole, fraction = isRoundedUp ? "999" : ""] = /^(\d+)(?:\.(\d+))?$/.exec(text) ?? [];
  return whole && whole + fraction.padEnd(3, "0").slice(0, 3);
}

function boundsOf(range: Arguments): Arguments | Conflict {
  const { from, to, include_lower, include_upper, format } = range;
  const named = { [include_lower === false ? "gt" : "gte"]: from, [include_upper === false ? "lt" : "lte"]: to };
  const bounds: Arguments = {};
  for (const key of BOUNDS) {
    const value = range[key] ?? named[key];
    if (value == null) continue;
    const text = String(value);
    const formats = format == null || text.startsWith("now") ? undefined : String(format).slice(0, 200).split("||");
    const read = formats?.map((one) => inDefaultFormat(text, one, key === "gt" || key === "lte")).find(Boolean);
    if (formats && !read) return new Conflict(`"format"`, `is not known to take the value of "${key}"`);
    bounds[key] = read ?? value;
  }
  return range.time_zone == null ? bounds : { ...bounds, time_zone: range.time_zone };
}

/** A query that also must pass the clause. */
function withFilter(query: unknown, clause: Arguments): Arguments {
  if (!isRecord(query) || Object.keys(query).length === 0) return clause;
  const { bool } = query;
  // A first filter would turn the `should` clauses of a `bool` from required into optional.
  if (!isRecord(bool) || (bool.should && [bool.filter ?? [], bool.must ?? []].flat().length === 0)) {
    return { bool: { must: [query], filter: [clause] } };
  }
  return { bool: { ...bool, filter: [bool.filter ?? [], clause].flat() } };
}

export const ELASTICSEARCH: Dialect = {
  restate(args, { slot }) {
    const field = fieldOf(slot);
    const merged: Arguments = {};
    const paths = rangesOf(args, field);
    if (countComparisons([args.query, args.post_filter], field) > paths.length)
      return new Conflict(`a clause on "${field}" that is no required range`);
    for (const path of paths) {
      const clause = valueAt(args, path) as Arguments;
      if (Object.keys(clause).length > 1)
        return new Conflict('"range"', "shares its object with another clause, which the server rejects");
      const bounds = boundsOf(valueAt(clause, ["range", field]) as Arguments);
      if (bounds instanceof Conflict) return bounds;
      const isSecond = Object.keys(merged).length > 0;
      if (isSecond && (bounds.time_zone !== merged.time_zone || BOUNDS.some((key) => key in bounds && key in merged))) {
        return new Conflict(`a second range on "${field}"`);
      }
      Object.assign(merged, bounds);
    }
    return { query: { range: { [field]: merged } } };
  },

  merge(args, values, slot) {
    const field = fieldOf(slot);
    const bounds = valueAt(values, ["query", "range", field]) as Arguments;
    let merged = args;
    let isPlaced = false;
    for (const path of rangesOf(args, field)) {
      const { range, ...others } = valueAt(merged, path) as Arguments;
      let clause: Arguments = Object.keys(others).length > 0 ? others : { match_all: {} };
      if (!isPlaced && clause !== others && path[0] === "query") {
        const kept = Object.entries(valueAt(range, [field]) as Arguments).filter(([key]) => !WINDOW_KEYS.includes(key));
        clause = { range: { [field]: { ...Object.fromEntries(kept), ...bounds } } };
        isPlaced = true;
      }
      merged = withValue(merged, path, clause);
    }
    return isPlaced ? merged : { ...merged, query: withFilter(merged.query, { range: { [field]: bounds } }) };
  },
};
