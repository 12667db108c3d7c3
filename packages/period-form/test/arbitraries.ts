import fc from "fast-check";
import { Temporal } from "temporal-polyfill";
import { KINDS } from "../src/declaration/kinds.js";
import { PERIOD_RULE } from "../src/declaration/source.js";
import { formIssue } from "../src/index.js";

export const NS = { ms: 10n ** 6n, s: 10n ** 9n, m: 60n * 10n ** 9n, h: 3600n * 10n ** 9n, d: 86_400n * 10n ** 9n };

/** Epoch nanoseconds, by a parser that is not ours. */
export const nanoOf = (text: string) => Temporal.Instant.from(text).epochNanoseconds;

export const nanosOf = ({ from, to }) => [nanoOf(from), nanoOf(to)];

export const lengthOf = (text: string) => BigInt(text.slice(0, -1)) * { ...NS, w: 7n * NS.d }[text.slice(-1)];

const CLOCK_CHANGES = [
  ["Europe/Berlin", "2026-03-29T01:00Z"],
  ["Europe/Berlin", "2026-10-25T01:00Z"],
  ["America/St_Johns", "2026-11-01T04:30Z"],
  // Half an hour, and two hours.
  ["Australia/Lord_Howe", "2026-04-04T15:00Z"],
  ["Antarctica/Troll", "2026-10-25T01:00Z"],
  // Midnight is skipped, the hour before it is doubled, and it is doubled itself.
  ["America/Santiago", "2024-09-08T04:00Z"],
  ["America/Santiago", "2024-04-07T03:00Z"],
  ["America/Havana", "2024-11-03T05:00Z"],
  // A whole day is skipped.
  ["Pacific/Apia", "2011-12-30T10:00Z"],
  // An offset with seconds ends.
  ["Africa/Monrovia", "1972-01-07T00:44:30Z"],
  // No change, but epochs turn negative.
  ["Asia/Kathmandu", "1970-01-01T00:00Z"],
];

const times = (unit: bigint, max: number) => fc.integer({ min: -max, max }).map((count) => BigInt(count) * unit);
const zero = fc.constant(0n);
const distance = fc
  .tuple(
    fc.oneof(zero, times(15n * NS.m, 12), times(30n * NS.m, 200)),
    fc.oneof(zero, zero, zero, times(NS.s, 90), times(NS.ms, 1500), times(1n, 1500)),
  )
  .map(([coarse, fine]) => coarse + fine);

const inZone = (nano: bigint, zone: string) => new Temporal.Instant(nano).toZonedDateTimeISO(zone);

function textOf(nano: bigint, zone: string): string {
  const local = inZone(nano, zone);
  return local.offset.length > 6 ? local.toInstant().toString() : local.toString({ timeZoneName: "never" });
}

/** A window near a clock change, and a context whose `now` is near it too. */
export const askedNearChange = fc
  .record({
    change: fc.constantFrom(...CLOCK_CHANGES),
    ends: fc.tuple(distance, distance),
    now: distance,
    shape: fc.constantFrom("range", "range", "days", "up to now", "lookback"),
    lookback: fc.constantFrom("45s", "90m", "24h", "33h", "3d", "1w"),
  })
  .map(({ change: [zone, at], ends, now: nowDistance, shape, lookback }) => {
    const now = ((nanoOf(at) + nowDistance) / NS.ms) * NS.ms;
    const [first, last] = ends.map((end) => nanoOf(at) + end).sort((a, b) => Number(a - b));
    const dayStart = (nano: bigint) => inZone(nano, zone).startOfDay().epochNanoseconds;
    const [from, to] = {
      range: [first, last],
      days: [dayStart(first), dayStart(last + NS.d)],
      "up to now": [first, now],
      lookback: [now - lengthOf(lookback), now + NS.ms],
    }[shape];
    const range = { from: textOf(from, zone), to: textOf(to, zone) };
    return {
      window: shape === "lookback" ? { range, lookback } : { range },
      context: { now: textOf(now, zone), zone, appZone: zone },
      /** What a call must read, in epoch nanoseconds. Bounds are not sent the millisecond at now. */
      wanted: [from, shape === "lookback" ? now : to],
      now,
    };
  })
  .filter(({ wanted: [from, to] }) => from < to);

const is = fc.constant;
const some = fc.constantFrom;

/** The values of keys that take free text. A rule with another such key cannot be drawn until it is listed here. */
const TEXTS = {
  maxRange: some("50m", "5h", "1d", "2d", "30d"),
  granularity: is("5m"),
  zone: some({ argument: "tz" }, { name: "America/New_York" }, { argument: "tz", name: "UTC" }),
  keys: is({ from: "gte", to: "lt" }),
  units: some("smhdw", "dw", "mh", "h", "h"),
  prefix: is("now"),
  pattern: null,
  choices: some(["1h", "24h", "14d"], ["1h", "48h"]),
};

const PATTERNS = {
  date: ["M/D/YYYY", "DD-MMM-YYYY"],
  wall: ["YYYYMMDDHHmmss", "YYYY.MM.DD hh:mm A"],
  iso: ["YYYYMMDDTHHmmss.SSSZ", "YYYY-MM-DDTHH:mmZ"],
};

/** Now and then, a spelling with a layout that suits it. */
const laidOut = (spelling, pick: number) => {
  const pattern = PATTERNS[spelling.as ?? "date"]?.[pick];
  return pattern ? { ...spelling, pattern } : spelling;
};

/** Any value of a rule's shape. `given` has the values of some keys, or `null` for those to leave out. */
export function anyOf(shape, given = {}, key = "") {
  if (shape.enum) return some(...shape.enum);
  if (shape.type === "boolean") return fc.boolean();
  if (!shape.properties) throw new Error(`Give "${key}" some values in TEXTS.`);
  const values = { ...TEXTS, ...given };
  const members = Object.entries(shape.properties)
    .filter(([name]) => values[name] !== null)
    .map(([name, member]) => [name, values[name] ?? anyOf(member, {}, name)]);
  const record = fc.record(Object.fromEntries(members), { requiredKeys: shape.required, noNullPrototype: true });
  return shape.properties.pattern ? fc.tuple(record, fc.nat(5)).map(([one, pick]) => laidOut(one, pick)) : record;
}

const placed = (...names) => ({ argument: some(...names), qualifier: is(`${names[0]}:`) });
const { from, to } = KINDS.bounds.rule.shape.properties;
const ends = { from: anyOf(from, placed("start", "/filter/0/from")), to: anyOf(to, placed("end")) };
const kinds = Object.entries(KINDS).map(([kind, { rule }]) => anyOf(rule.shape, { ...placed(kind), ...ends }));

// Nearly all tools spell both ends alike.
const alike = anyOf(KINDS.bounds.rule.shape, ends).map(({ from, to: { argument, edge }, ...form }) => ({
  ...form,
  from,
  to: { ...from, argument, edge },
}));

/** A form of any kind. Each kind has arguments of its own. */
const form = fc.oneof(alike, ...kinds).filter((one) => formIssue(one) === undefined);

const forms = fc.uniqueArray(form, { minLength: 1, maxLength: 3, selector: ({ kind }) => kind });
const leftOut = {
  argument: null,
  spelling: null,
  accepts: null,
  zoneArgument: null,
  retention: null,
  horizon: null,
  also: null,
  overrides: null,
  dialect: null,
  openStart: null,
  instant: null,
  steps: null,
};

/** A period of one to three forms, each of another kind. */
export const period = anyOf({ ...PERIOD_RULE.shape, required: ["forms", "wallZone"] }, { ...leftOut, forms });
