import { argumentOf, type Path, pathOf, valueAt } from "@time/period-form";
import { type Inference, type InferredArgument, readArgumentValue } from "@time/period-form/infer";
import { findZone } from "@time/zone";
import { Calendar, type Ms, type Setting } from "../calendar.js";
import type { JudgedCall, Sent, SentSpan, SentTime } from "./sent.js";
import {
  type Argument,
  clockMsOf,
  lengthOf,
  monthTimes,
  reachOf,
  readingsOf,
  type Side,
  timeOf,
} from "./sent-times.js";

const MOST_ITEMS = 50;
const CHECKS_OUT = /check.?out/i;
const RETURNS = /return|drop.?off/i;

/** What models send for "none". */
const isAbsent = (value: unknown): boolean =>
  value === undefined ||
  value === null ||
  (typeof value === "string" && /^(|null|none|dontcare|any|all)$/i.test(value.trim()));

/** For a path with `*` in it, the indexes of each item that a call has. */
function itemsOf(value: unknown, path: Path): string[][] {
  const star = path.indexOf("*");
  if (star < 0) return [[]];
  const list = valueAt(value, path.slice(0, star));
  return (Array.isArray(list) ? list.slice(0, MOST_ITEMS) : []).flatMap((item, n) =>
    itemsOf(item, path.slice(star + 1)).map((inner) => [String(n), ...inner]),
  );
}

/** The arguments of one call, or of one item of a list in it. */
class Item {
  constructor(
    readonly call: JudgedCall,
    private readonly inference: Inference,
    private readonly indexes: readonly string[],
    readonly setting: Setting,
  ) {}

  private placeOf(pattern: string): Path {
    let star = 0;
    return pathOf(pattern).map((key) => (key === "*" ? (this.indexes[star++] ?? key) : key));
  }

  private calendarOf({ zone, zoneArgument }: InferredArgument): Calendar | undefined {
    const named = zoneArgument && valueAt(this.call.args, this.placeOf(zoneArgument));
    if (isAbsent(named) && zone === "person") return this.setting.person;
    const rules = findZone(isAbsent(named) ? zone : named);
    return rules && new Calendar(rules);
  }

  get(pattern: string | undefined): Argument | undefined {
    const facts = pattern === undefined ? pattern : this.inference.arguments[pattern];
    if (!facts) return undefined;
    const path = this.placeOf(pattern as string);
    const value = valueAt(this.call.args, path);
    return isAbsent(value) ? undefined : { name: argumentOf(path), value, facts, calendar: this.calendarOf(facts) };
  }

  /** The first argument with this role. */
  find(role: InferredArgument["role"]): Argument | undefined {
    return this.get(
      Object.keys(this.inference.arguments).find((name) => this.inference.arguments[name]?.role === role),
    );
  }

  time(argument: Argument, side: Side): SentTime | undefined {
    const date = this.get(argument.facts.dateArgument);
    if (date && clockMsOf(argument) !== undefined) return timeOf(date, side, this.setting, argument);
    return timeOf(argument, side, this.setting, this.get(argument.facts.clockArgument));
  }
}

/** The end that a length gives a start. */
function endAfter(start: SentTime, argument: Argument): SentTime | undefined {
  const length = lengthOf(argument);
  const from = start.options[0] as Ms;
  return (
    length && {
      values: { [argument.name]: argument.value },
      options: start.options.map((option) => option + length.ms),
      unknown: start.unknown,
      form: start.form,
      isLength: true,
      spell: (ms) => length.spell(ms - from),
    }
  );
}

function stayOf(first: Argument, last: Argument, item: Item): SentSpan["stay"] {
  const isLodging = CHECKS_OUT.test(last.name);
  if (!isLodging && !RETURNS.test(last.name)) return undefined;
  const [firstDay, lastDay] = [item.time(first, "point"), item.time(last, "point")];
  return firstDay?.form === "date" && lastDay?.form === "date" ? { firstDay, lastDay, isLodging } : undefined;
}

function spanOf(argument: Argument, item: Item): Sent | undefined {
  const { call } = item;
  const isEnd = argument.facts.role === "end";
  const partner = item.get(argument.facts.partner);
  const [first, last] = isEnd ? [partner, argument] : [argument, partner];
  const start = first && item.time(first, "start");
  const end = last && (last.facts.role === "length" ? start && endAfter(start, last) : item.time(last, "end"));
  if (start && !end && call.writes && first) return { kind: "point", at: item.time(first, "point") ?? start, call };
  return (isEnd ? end : start) && { kind: "span", start, end, call, stay: first && last && stayOf(first, last, item) };
}

function monthOf(argument: Argument, item: Item): Sent | undefined {
  const { name, value, facts } = argument;
  const read = readArgumentValue(value, facts);
  const year = item.find("year");
  const isSplit =
    year && /^\d{4}$/.test(String(year.value)) && /^(0?[1-9]|1[0-2])$/.test(String(value)) && facts.minimum !== 0;
  const month =
    read && "month" in read ? read.month : isSplit ? `${year.value}-${String(value).padStart(2, "0")}` : undefined;
  if (!month) return undefined;
  const values = isSplit ? { [year.name]: year.value, [name]: value } : { [name]: value };
  const like = (sample: unknown, text: string): string | number => (typeof sample === "number" ? Number(text) : text);
  const [start, end] = monthTimes(values, month, item.setting, (other) =>
    isSplit
      ? { [year.name]: like(year.value, other.slice(0, 4)), [name]: like(value, other.slice(5)) }
      : month === value
        ? { [name]: other }
        : undefined,
  );
  return { kind: "span", start, end, call: item.call };
}

/** A whole window in one argument, such as `last week` or `2026-03-01..2026-03-07`. */
function rangeOf({ name, value }: Argument, { call, setting }: Item): Sent | undefined {
  if (typeof value !== "string" || !setting.hasClock) return undefined;
  const [reading] = readingsOf(value.replace(/^(?=\d+[mhdw]$)/, "last "), setting);
  if (!reading || !("from" in reading) || !reading.from || !reading.to || reading.approximate) return undefined;
  // What a tool takes "last week" for is its own affair, so another window must be far from it to be wrong.
  const leewayMs =
    /[a-z]{3}/i.test(value) && reading.grain !== "day" ? Date.parse(reading.to) - Date.parse(reading.from) : 0;
  const [start, end] = [reading.from, reading.to].map(
    (time): SentTime => ({
      values: { [name]: value },
      options: [Date.parse(time)],
      form: "instant",
      leewayMs,
      spell: () => undefined,
    }),
  );
  return { kind: "span", start, end, call };
}

function reachesOf(_: Argument, item: Item): Sent | undefined {
  const [back, ahead] = [item.find("lookback"), item.find("lookahead")];
  // A look-back from a stated end is not from now.
  if (item.find("end") ?? item.find("start")) return undefined;
  const [start, end] = [back && reachOf(back, -1, item.setting), ahead && reachOf(ahead, 1, item.setting)];
  return (start ?? end) && { kind: "span", start, end, call: item.call };
}

function pointOf(argument: Argument, item: Item): Sent | undefined {
  if (argument.facts.partner && item.get(argument.facts.partner)) return spanOf(argument, item);
  const at = item.time(argument, "point");
  return at ? { kind: "point", at, call: item.call } : monthOf(argument, item);
}

function loneLengthOf(argument: Argument, item: Item): Sent | undefined {
  const length = lengthOf(argument);
  return (
    length && {
      kind: "length",
      values: { [argument.name]: argument.value },
      ms: length.ms,
      spell: length.spell,
      call: item.call,
    }
  );
}

type Reader = (argument: Argument, item: Item) => Sent | undefined;

/** By role, and in this order, so that a start takes its end or its length with it. */
const READERS: Partial<Record<InferredArgument["role"], Reader>> = {
  start: spanOf,
  point: pointOf,
  end: spanOf,
  lookback: reachesOf,
  lookahead: reachesOf,
  range: rangeOf,
  month: monthOf,
  length: loneLengthOf,
};

const ROLES = Object.keys(READERS);
const rankOf = ({ role }: InferredArgument): number => (ROLES.includes(role) ? ROLES.indexOf(role) : ROLES.length);

/** What a call sends, by what is inferred of its tool's arguments. */
export function inferredSends(call: JudgedCall, inference: Inference, setting: Setting): Sent[] {
  const sends: Sent[] = [];
  const taken = new Set<string>();
  const patterns = Object.entries(inference.arguments).sort(([, a], [, b]) => rankOf(a) - rankOf(b));
  for (const [pattern, facts] of patterns) {
    for (const indexes of facts.role === "zone" ? [] : itemsOf(call.args, pathOf(pattern))) {
      const item = new Item(call, inference, indexes, setting);
      const argument = item.get(pattern);
      if (!argument || taken.has(argument.name)) continue;
      const values = { [argument.name]: argument.value };
      const clockMs = clockMsOf(argument);
      const reason = facts.unknown.includes("unit") ? "unknown-unit" : "unreadable";
      const sent =
        READERS[facts.role]?.(argument, item) ??
        (clockMs === undefined
          ? { kind: "unread" as const, values, reason, call }
          : { kind: "clock" as const, values, ms: clockMs, call });
      const times = sent.kind === "span" ? [sent.start, sent.end] : sent.kind === "point" ? [sent.at] : [sent];
      for (const time of times) for (const name in time?.values) taken.add(name);
      sends.push(sent);
    }
  }
  return sends;
}
