// Jira's JQL and InfluxQL, whose windows are terms of a condition. Forms have those terms alone.
import { invalidInput } from "@time/instant/internal";
import { type Arguments, valueAt, withValue } from "../arguments/path.js";
import type { Slot } from "../arguments/slot.js";
import {
  findOutside,
  joinTimes,
  type Parted,
  partCondition,
  splitOutside,
  type Token,
  textOf,
  unquoted,
} from "./conditions.js";
import { Conflict, type Dialect, queryText } from "./dialect.js";

// A quote that is never closed takes the rest of the text, so that no text is scanned twice.
const QUOTED = /"(?:[^"\\]|\\.?)*"?|'(?:[^'\\]|\\.?)*'?/.source;
const PLAIN = /[<>!=~]+|&&|\|\||[\w.]+|\s+|./.source;
const COMMENT = /--[^\n]*|\/\*.*?(?:\*\/|$)/.source;
// A slash starts a regular expression only where no value could end before it.
const REGEX = /(?<=(?:~|,|\(|\bfrom|\bselect|\bby)\s{0,8})\/(?:[^/\\]|\\.?)*\/?/.source;
const JQL_TOKEN = new RegExp(`${QUOTED}|${PLAIN}`, "gs");
const INFLUXQL_TOKEN = new RegExp(`${QUOTED}|${COMMENT}|${REGEX}|${PLAIN}`, "gis");

const JQL_ALIASES: Readonly<Record<string, string>> = {
  createddate: "created",
  updateddate: "updated",
  resolutiondate: "resolved",
  duedate: "due",
};

/** A statement, around its condition. */
interface Statement extends Parted {
  readonly head: string;
  readonly tail: string;
}

const fieldOf = ({ qualifier = "" }: Slot): string => qualifier.split(" ")[0] as string;

const queryOf = (args: Arguments, { path }: Slot): string => queryText(valueAt(args, path), path.join("."));

function rewritten({ head, others, tail }: Statement, window: string): string {
  return [head, [...others, window].join(" AND "), tail].filter(Boolean).join(" ");
}

const isJqlField = (name: string, field: string): boolean =>
  [name.toLowerCase(), JQL_ALIASES[name.toLowerCase()]].includes(field.toLowerCase());

/** Whether a condition holds the field to some values. `IS NOT EMPTY` leaves every time in. */
function comparesInJql(condition: string, field: string): boolean {
  const words = (condition.match(JQL_TOKEN) ?? []).filter((token) => token.trim() !== "");
  return words.some(
    (word, index) =>
      isJqlField(unquoted(word), field) &&
      /^(?:[<>!=]|(?:in|not in|is(?! not))\b)/i.test(words.slice(index + 1, index + 3).join(" ")),
  );
}

function scanJql(query: string, field: string): Statement {
  const tokens = query.match(JQL_TOKEN) ?? [];
  const [order = tokens.length] = findOutside(tokens, /^order$/i);
  const isField = (name: string): boolean => isJqlField(name, field);
  return { head: "", ...partCondition(tokens.slice(0, order), isField), tail: textOf(tokens.slice(order)) };
}

export const JQL: Dialect = {
  restate(args, { slot }) {
    const field = fieldOf(slot);
    const { times, others } = scanJql(queryOf(args, slot), field);
    if (others.some((term) => comparesInJql(term, field)))
      return new Conflict(`a term on "${field}" that is no plain bound`);
    return withValue(args, slot.path, joinTimes(field, times));
  },
  merge: (args, values, slot) =>
    withValue(args, slot.path, rewritten(scanJql(queryOf(args, slot), fieldOf(slot)), queryOf(values, slot))),
};

const MAX_STATEMENTS = 64;

const isTime = (name: string): boolean => name.toLowerCase() === "time";

function scanSelect(tokens: readonly Token[]): Statement {
  const [end = tokens.length] = findOutside(tokens, /^(group|order|limit|offset|slimit|soffset|fill|tz)$/i);
  const [where = end] = findOutside(tokens, /^where$/i);
  const head = textOf(tokens.slice(0, where));
  return {
    head: head && `${head} WHERE`,
    ...partCondition(tokens.slice(where + 1, end), isTime),
    tail: textOf(tokens.slice(end)),
  };
}

function scanInfluxql(query: string): Statement[] {
  const tokens = (query.match(INFLUXQL_TOKEN) ?? []).map((token) => (/^(--|\/\*)/.test(token) ? " " : token));
  const statements = splitOutside(tokens, /^;$/).filter((statement) => textOf(statement) !== "");
  if (statements.length > MAX_STATEMENTS) {
    throw invalidInput("arguments", `at most ${MAX_STATEMENTS} statements`, statements.length, "Send fewer in a call.");
  }
  // A plan's own values are a condition with no statement around it.
  const withWhere = (statement: Token[]): Token[] =>
    /^\(*"?time\b/i.test(textOf(statement)) ? ["where", ...statement] : statement;
  return (statements.length > 0 ? statements : [[]]).map(withWhere).map(scanSelect);
}

const COMPARES_TIME = /\btime"?\s*[<>=]|[<>=]\s*"?time\b/i;

export const INFLUXQL: Dialect = {
  restate(args, { slot }) {
    const statements = scanInfluxql(queryOf(args, slot));
    const windows = new Set(statements.map(({ times }) => joinTimes("time", times)));
    if (windows.size > 1) return new Conflict("a second statement", "has another window");
    const rest = statements.flatMap(({ head, others }) => [head, ...others]).join(" ");
    // InfluxDB applies every comparison of time to the whole statement, wherever it stands.
    if (COMPARES_TIME.test(rest.replace(/'(?:[^'\\]|\\.?)*'?/gs, "")))
      return new Conflict("a time in a subquery or beside an OR");
    const [window = ""] = windows;
    const zone = /\btz\(\s*'([^']*)'/i.exec(statements[0]?.tail ?? "")?.[1];
    return withValue({ ...args, tz: zone }, slot.path, window);
  },
  merge(args, values, slot) {
    const statements = scanInfluxql(queryOf(args, slot)).map((statement) =>
      rewritten(statement, queryOf(values, slot)),
    );
    return withValue(args, slot.path, statements.join("; "));
  },
};
