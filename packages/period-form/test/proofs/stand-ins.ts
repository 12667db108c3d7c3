// Stand-ins for APIs that cannot run in a test. Each is written from its vendor's docs, and shares no code with a preset.
import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { Temporal } from "temporal-polyfill";
import { NS, nanoOf } from "../arbitraries.js";

/** Which records a request selects, by their time in epoch nanoseconds. `zone` is that of the user's account. */
type Api = (parameters, zone: string) => (time: bigint) => boolean;

const COMPARISONS = {
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  "=": (a, b) => a === b,
};
const UNITS = { s: NS.s, m: NS.m, h: NS.h, d: NS.d, w: 7n * NS.d };

const now = () => BigInt(Date.now()) * NS.ms;
const ago = (length: string) => now() - BigInt(length.slice(0, -1)) * UNITS[length.slice(-1)];
const all = (tests) => (time) => tests.every((test) => test(time));
const between = (from, to) => (time) => time >= from && time < to;
const wallIn = (text, zone) =>
  Temporal.PlainDateTime.from(text.replaceAll("/", "-")).toZonedDateTime(zone).epochNanoseconds;
const dateOf = (time, zone) => `${new Temporal.Instant(time).toZonedDateTimeISO(zone).toPlainDate()}`;

function fromSeconds(text: string): bigint {
  const [whole, fraction = ""] = text.split(".");
  return BigInt(whole + fraction.padEnd(9, "0"));
}

/** Sentry: `statsPeriod` wins, then the pair of lengths, then `start` and `end`. */
export const sentry: Api = ({ statsPeriod, statsPeriodStart, statsPeriodEnd, start, end }) => {
  if (statsPeriod) return between(ago(statsPeriod), now());
  if (statsPeriodStart) return between(ago(statsPeriodStart), ago(statsPeriodEnd));
  return between(nanoOf(start), nanoOf(end));
};

function splunkTime(text: string, zone: string): bigint {
  if (/^[\d.]+$/.test(text)) return fromSeconds(text);
  if (text.includes("T")) return nanoOf(text);
  const [, count = 0, unit, snap] = /^(?:now|(?:([+-]\d+)([mhd]))?(?:@([hd]))?)$/.exec(text);
  const names = { m: "minutes", h: "hours", d: "days" };
  const moved = Temporal.Now.zonedDateTimeISO(zone).add({ [names[unit] ?? "days"]: Number(count) });
  return (snap ? moved.round({ smallestUnit: names[snap], roundingMode: "floor" }) : moved).epochNanoseconds;
}

function datadogTime(text: string, zone: string, isEnd: boolean): bigint {
  if (/^\d+$/.test(text)) return BigInt(text) * NS.ms;
  const [, length, round] = /^now(?:-(\d+[mhd]))?(\/d)?$/.exec(text) ?? [];
  if (!text.startsWith("now")) return /Z|[+-]\d\d:\d\d$/.test(text) ? nanoOf(text) : wallIn(text, zone);
  if (!round) return length ? ago(length) : now();
  const day = Temporal.Now.plainDateISO(zone).add({ days: Number(isEnd) - Number.parseInt(length ?? "0", 10) });
  return day.toZonedDateTime(zone).epochNanoseconds;
}

const APIS: Record<string, Api> = {
  "/slack/conversations.history": ({ oldest = "0", latest, inclusive }) => {
    const [from, to] = [fromSeconds(oldest), latest ? fromSeconds(latest) : now()];
    return (time) => (inclusive === "true" ? time >= from && time <= to : time > from && time < to);
  },

  "/slack/search.messages": ({ query }, zone) =>
    all(
      Array.from(
        query.matchAll(/\b(after|before|on|during):(\S+)/g),
        ([, name, date]) =>
          (time) =>
            COMPARISONS[{ after: ">", before: "<" }[name] ?? "="](dateOf(time, zone), date),
      ),
    ),

  "/stripe/charges": (parameters) =>
    all(
      Object.entries({ gt: ">", gte: ">=", lt: "<", lte: "<=" }).map(([key, sign]) => (time) => {
        const bound = parameters[`created[${key}]`];
        return bound === undefined || COMPARISONS[sign](time / NS.s, BigInt(bound));
      }),
    ),

  "/github/search/issues": ({ q }) => {
    const test = (sign, text) => (time) =>
      text === "*" ||
      (text.includes("T") ? COMPARISONS[sign](time, nanoOf(text)) : COMPARISONS[sign](dateOf(time, "UTC"), text));
    return all(
      Array.from(q.matchAll(/\bcreated:([<>]=?)?(\S+)/g), ([, sign = "=", text]) => {
        const [first, last] = text.split("..");
        return last ? all([test(">=", first), test("<=", last)]) : test(sign, text);
      }),
    );
  },

  "/gmail/messages": ({ q }) =>
    all(
      Array.from(q.matchAll(/\b(after|newer|before|older)(_than)?:(\S+)/g), ([, name, than, text]) => {
        const bound = than ? ago(text) : /^\d+$/.test(text) ? fromSeconds(text) : wallIn(text, "America/Los_Angeles");
        return (time) => time >= bound === ["after", "newer"].includes(name);
      }),
    ),

  "/jira/search/jql": ({ jql }, zone) =>
    all(
      Array.from(jql.matchAll(/\bcreated\s*([<>]=?)\s*(?:"([^"]*)"|(\d+))/g), ([, sign, quoted, ms]) => {
        const bound = ms ? BigInt(ms) * NS.ms : quoted[0] === "-" ? ago(quoted.slice(1)) : wallIn(quoted, zone);
        return (time) => COMPARISONS[sign](time, bound);
      }),
    ),

  "/splunk/search/jobs": ({ search, earliest_time, latest_time = "now" }, zone) => {
    const [earliest, latest] = ["earliest", "latest"].map((name) => new RegExp(`${name}=(\\S+)`).exec(search)?.[1]);
    return between(
      splunkTime(earliest ?? earliest_time, zone),
      splunkTime(latest ?? (earliest ? "now" : latest_time), zone),
    );
  },

  "/pagerduty/incidents": ({ since, until, date_range }) =>
    date_range === "all" ? () => true : between(nanoOf(since), nanoOf(until)),

  "/datadog/logs/events/search": ({ filter: { from, to }, options: { timezone = "UTC" } = {} }) =>
    between(datadogTime(from, timezone, false), datadogTime(to, timezone, true)),

  "/sentry/events": sentry,

  "/open-meteo/forecast": ({ start_date, end_date, past_days = "0", forecast_days, timezone = "GMT" }) => {
    if (start_date && (past_days !== "0" || forecast_days))
      throw new Error("mutually exclusive with 'start_date' and 'end_date'");
    const fromToday = (days) => `${Temporal.Now.plainDateISO(timezone).add({ days })}`;
    const [first, last] = [start_date ?? fromToday(-past_days), end_date ?? fromToday((forecast_days ?? 7) - 1)];
    return (time) => dateOf(time, timezone) >= first && dateOf(time, timezone) <= last;
  },
};

/** Serves JSON on loopback. What `answer` throws is a status of 400. */
export async function serveJson(answer: (path: string, parameters) => unknown) {
  const server = createServer(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url, "http://stand-in");
    try {
      const parameters = {
        ...Object.fromEntries(searchParams),
        ...(request.method === "POST" && (await json(request))),
      };
      response.setHeader("content-type", "application/json").end(JSON.stringify(answer(pathname, parameters)));
    } catch (error) {
      response.writeHead(400).end(JSON.stringify({ detail: `${error}` }));
    }
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const stop = () => server.close().closeAllConnections();
  return { host: `127.0.0.1:${(server.address() as { port: number }).port}`, stop };
}

/** Every stand-in, each holding the records of its path. `account_zone` stands for a setting of the user's. */
export const startStandIns = (recordsAt: (path: string) => bigint[]) =>
  serveJson((path, { account_zone, ...parameters }) =>
    recordsAt(path).filter(APIS[path](parameters, account_zone)).map(String),
  );
