// Each tool's own way to count a bound from now, as its manual or its parser has it.
import { scanTime } from "@time/instant";
import type { RelativeTime, Shift, Syntax, SyntaxName } from "./relative-time.js";
import {
  DAY,
  fixedDays,
  GO_UNITS,
  HOUR,
  MINUTE,
  MONTH,
  SECOND,
  scanShifts,
  shiftBy,
  type UnitNames,
  unitNames,
  WEEK,
  YEAR,
} from "./strides.js";

const SUNDAY = 7;
const DAYS_FROM_TODAY = new Map([
  ["yesterday", -1],
  ["today", 0],
  ["tomorrow", 1],
]);

const timeOf = (shifts: readonly (Shift | undefined)[] | undefined): RelativeTime | undefined =>
  shifts?.every((shift) => shift !== undefined) ? { shifts } : undefined;

const midnightOf = (days: number): Shift[] => [{ by: { days } }, { snap: DAY }];

function anchorOf(text: string): RelativeTime["anchor"] {
  const scanned = scanTime(text);
  return scanned?.flaw || scanned?.suffix ? undefined : scanned;
}

/** `@1774224000.5` */
function epochOf(text: string): RelativeTime | undefined {
  const [, sec, fraction = ""] = /^@(\d{1,12})(?:\.(\d{1,9}))?$/.exec(text) ?? [];
  if (sec === undefined) return undefined;
  return { anchor: { wallSec: Number(sec), nano: Number(fraction.padEnd(9, "0")), offsetSec: 0 }, shifts: [] };
}

/** Text that matches a shape, whose one group is signed lengths. */
const offsets =
  (shape: RegExp, units: UnitNames = GO_UNITS): Syntax =>
  (text) => {
    const found = shape.exec(text);
    return found ? timeOf(scanShifts((found[1] ?? "").replaceAll(" ", ""), units)) : undefined;
  };

const DATE_MATH_UNITS = unitNames({ s: SECOND, m: MINUTE, "h H": HOUR, d: DAY, w: WEEK, M: MONTH, y: YEAR });

/** Grafana and Elasticsearch: `now-1h/h`, `2026-03-23||+1d/d`. */
const dateMath: Syntax = (text) => {
  const [, date, moves, round] = /^(?:now|([^|]+)\|\|)((?:[+-][^/]+)?)(?:\/(\w))?$/.exec(text) ?? [];
  const anchor = date === undefined ? undefined : anchorOf(date);
  const shifts = moves === undefined ? undefined : scanShifts(moves, DATE_MATH_UNITS);
  const snap = round === undefined ? undefined : DATE_MATH_UNITS.get(round);
  if (!shifts || (date && !anchor) || (round && !snap)) return undefined;
  return { anchor, shifts: snap ? [...shifts, { snap }] : shifts, coversUnit: snap !== undefined };
};

const SPLUNK_UNITS = unitNames({
  "s sec secs second seconds": SECOND,
  "m min mins minute minutes": MINUTE,
  "h hr hrs hour hours": HOUR,
  "d day days": DAY,
  "w week weeks": WEEK,
  "mon month months": MONTH,
  "q qtr qtrs quarter quarters": { months: 3 },
  "y yr yrs year years": YEAR,
});

function splunkShift(part: string): Shift | undefined {
  const [, weekday] = /^@w([0-7])$/.exec(part) ?? [];
  if (part[0] === "@") {
    const snap = weekday ? WEEK : SPLUNK_UNITS.get(part.slice(1));
    return snap && { snap, weekday: Number(weekday) || SUNDAY };
  }
  const [, sign, count, name = ""] = /^([+-])(\d*)([a-z]+)$/.exec(part) ?? [];
  return shiftBy(Number(`${sign}${count || 1}`), SPLUNK_UNITS.get(name));
}

/** `-24h`, `-2d@d`, `@w1+8h`, `now` */
const splunk: Syntax = (text) => timeOf(/^now(\(\))?$/.test(text) ? [] : text.split(/(?=[@+-])/).map(splunkShift));

const GRAPHITE_UNITS = unitNames({
  "s sec second seconds": SECOND,
  "min mins minute minutes": MINUTE,
  "h hour hours": HOUR,
  "d day days": fixedDays(1),
  "w week weeks": fixedDays(7),
  "mon month months": fixedDays(30),
  "y year years": fixedDays(365),
});

/** `-1h`, `now-5min`, `yesterday`, `midnight+8h` */
const graphite: Syntax = (text) => {
  const [, word = "now", moves = ""] = /^([a-z]+)?([+-][^+.-]+)?$/.exec(text) ?? [text, "none"];
  const days = word === "midnight" ? 0 : DAYS_FROM_TODAY.get(word);
  const shifts = text === "" ? undefined : scanShifts(moves, GRAPHITE_UNITS);
  if (days === undefined) return word === "now" ? timeOf(shifts) : undefined;
  return shifts && { shifts: [...midnightOf(days), ...shifts] };
};

const GIT_UNITS = unitNames({
  "second seconds": SECOND,
  "minute minutes": MINUTE,
  "hour hours": HOUR,
  "day days": fixedDays(1),
  "week weeks": fixedDays(7),
  "month months": { ...MONTH, overflows: true },
  "year years": { ...YEAR, overflows: true },
});

/** `2 weeks ago`, `3.days`, `@1774224000`. What a text leaves unsaid is now's, so a date alone is not its midnight. */
const git: Syntax = (text) => {
  if (text === "now") return { shifts: [] };
  if (text === "yesterday") return { shifts: [{ by: fixedDays(-1) }] };
  if (text === "midnight") return { shifts: midnightOf(0) };
  if (scanTime(text)?.unit === "day")
    return anchorOf(text) && { anchor: anchorOf(text), atClockOfNow: true, shifts: [] };
  const length = text.replace(/[ .]ago$/, "").replace(/[ .]/g, "");
  return (
    epochOf(text) ??
    (/^\d+[a-z]/.test(length) && !/\d\.\d/.test(text) ? timeOf(scanShifts(length, GIT_UNITS, -1)) : undefined)
  );
};

const SYSTEMD_UNITS = unitNames({
  "s sec second seconds": SECOND,
  "m min minute minutes": MINUTE,
  "h hr hour hours": HOUR,
  "d day days": fixedDays(1),
  "w week weeks": fixedDays(7),
  "M month months": { sec: 2_629_800 },
  "y year years": fixedDays(365.25),
});

/** `-1h`, `2 hours ago`, `yesterday`, `@1774224000` */
const systemd: Syntax = (text) => {
  const days = DAYS_FROM_TODAY.get(text);
  if (days !== undefined) return { shifts: midnightOf(days) };
  const signed = text.endsWith(" ago") ? `-${text.slice(0, -" ago".length)}` : text;
  return epochOf(text) ?? offsets(/^(?:now|([+-].+))$/, SYSTEMD_UNITS)(signed);
};

const JQL_UNITS = unitNames({ m: MINUTE, h: HOUR, d: fixedDays(1), w: fixedDays(7) });
const JQL_PERIODS = unitNames({ "day d": DAY, w: WEEK, "month M": MONTH, "year y": YEAR, h: HOUR, m: MINUTE });

/** `-1w 2d`, `now()`, `startOfDay(-1)`, `endOfMonth()`. A week's start is a setting of the site, so that is not read. */
const jql: Syntax = (text) => {
  const [, side, name = "", count = "0", unit] = /^(start|end)Of(\w+)\((?:([+-]?\d+)([a-z])?)?\)$/i.exec(text) ?? [];
  if (side === undefined) return offsets(/^(?:now\(\)|([+-].+))$/i, JQL_UNITS)(text);
  const period = JQL_PERIODS.get(name.toLowerCase());
  const shift = shiftBy(Number(count), unit ? JQL_PERIODS.get(unit) : period);
  if (!period || !shift) return undefined;
  const toLastMs = side.toLowerCase() === "end" ? [{ by: period }, { by: { sec: -0.001 } }] : [];
  // A count of hours or minutes is added to the boundary. Any other picks the period first.
  const isExact = "by" in shift && shift.by.sec;
  return { shifts: isExact ? [{ snap: period }, ...toLastMs, shift] : [shift, { snap: period }, ...toLastMs] };
};

/** `now()-1h`, and an epoch with a unit: `1774224000s`. */
const influxql: Syntax = (text) => {
  const [, count, unit = ""] = /^(\d{1,19})(s|ms|u|ns)$/.exec(text) ?? [];
  if (count === undefined) return offsets(/^now\(\)([+-].+)?$/i)(text);
  const digits = count.padStart(10, "0");
  const point = digits.length - ["s", "ms", "u", "ns"].indexOf(unit) * 3;
  return epochOf(`@${digits.slice(0, point)}.${digits.slice(point) || 0}`);
};

/** The reader of each tool's relative times. */
export const SYNTAXES: Readonly<Record<SyntaxName, Syntax>> = {
  "date-math": dateMath,
  "now-offset": offsets(/^now([+-]\S+)?$/),
  offset: offsets(/^(?:now|([+-]\S+))$/),
  splunk,
  graphite,
  git,
  systemd,
  jql,
  influxql,
  "iso-ms-utc": (text) =>
    /^.{19}\.\d{3}Z$/.test(text) && anchorOf(text) ? { anchor: anchorOf(text), shifts: [] } : undefined,
  star: (text) => (text === "*" ? { isOpen: true, shifts: [] } : undefined),
};
