// A proof loads records on and around each window's edges, and holds a tool's answers against them.
import { resolveWindow } from "@time/range/resolve";
import { expect, test } from "vitest";
import { applyValues, planCalls, readCall } from "../../src/index.js";
import { toPeriod } from "../../src/presets/index.js";
import { NS, nanosOf } from "../arbitraries.js";

const ZONE = "Europe/Berlin";
const LOADED_AT = new Date().toISOString();

type Window = [expression: string, zone: string];

export const RECENT_WINDOWS: Window[] = [
  ["yesterday", ZONE],
  ["yesterday 2-4pm", "Asia/Kathmandu"],
  ["yesterday", "America/St_Johns"],
];

/** With days of 23 and 25 hours. */
export const WINDOWS: Window[] = [...RECENT_WINDOWS, ["2025-03-30", ZONE], ["2025-10-26", ZONE]];

/** An RFC 3339 text of whole seconds, in UTC, for the midnight that was so many days ago there. */
const midnightAgo = (days: number) =>
  `${new Date(Date.parse(LOADED_AT) - days * 86_400_000).toISOString().slice(0, 10)}T00:00:00Z`;

/** Yesterday in UTC, for calls that are written by hand. */
export const DAY = (() => {
  const [from, to] = [midnightAgo(1), midnightAgo(0)];
  return {
    from,
    to,
    fromSec: Date.parse(from) / 1000,
    toSec: Date.parse(to) / 1000,
    date: from.slice(0, 10),
    nextDate: to.slice(0, 10),
  };
})();

/** Times in epoch nanoseconds: a tick and a second around each edge, and around each hour of the last three days. */
export function recordsFor(tick: bigint, windows = WINDOWS): bigint[] {
  const now = BigInt(Date.parse(LOADED_AT)) * NS.ms;
  const hours = Array.from({ length: 76 }, (_, ago) => now - (now % NS.h) - BigInt(ago) * NS.h);
  const edges = windows.flatMap(([window, zone]) => nanosOf(resolveWindow(window, { now: LOADED_AT, zone }).range));
  const near = [...edges, ...hours].flatMap((edge) => [edge - NS.s, edge - tick, edge, edge + tick, edge + NS.s]);
  return sorted([...new Set(near)].filter((time) => time < now - NS.m));
}

const sorted = (times: bigint[]) => times.toSorted((a, b) => Number(a - b));
const within = (records: bigint[], [from, to]: bigint[]) => records.filter((time) => time >= from && time < to);

interface Proof {
  period: unknown;
  records: bigint[];
  windows?: Window[];
  /** The call's arguments but for the window. */
  base?: object;
  /** The times of the records that the tool gives for a call, for a person in that zone. */
  send(args, zone: string): Promise<bigint[]>;
  /** Calls written by hand, which the preset must read as the tool does. */
  calls?: object[];
  /** Calls with a wrong or an overriding window, which a plan must set right. */
  stale?: object[];
}

/** Declares the tests of one preset. */
export function prove({ period: named, records, windows = WINDOWS, base = {}, send, calls = [], stale = [] }: Proof) {
  const period = toPeriod(named);

  const cases = [
    ...windows.map((window) => [...window, base]),
    ...stale.map((args) => [...windows[0], { ...base, ...args }]),
  ];
  test.each(cases)("%s in %s, written into %j, gives just its records", async (expression, zone, args) => {
    const context = { now: LOADED_AT, zone };
    const window = resolveWindow(expression, context);
    const got = [];
    for (const { values } of planCalls(window, period, context).calls)
      got.push(...(await send(applyValues(args, values, period), zone)));
    expect(got.length).toBeGreaterThan(1);
    expect(sorted(got)).toEqual(within(records, nanosOf(window.range)));
  });

  test.each(calls)("%j is read as the tool reads it", async (call) => {
    const args = { ...base, ...call };
    const predict = (slackMs: number) => {
      const reading = readCall(args, period, {
        now: new Date(Date.now() + slackMs).toISOString(),
        zone: ZONE,
        appZone: "UTC",
      });
      expect(reading.message).toBeUndefined();
      return within(records, nanosOf(reading.range));
    };
    // A relative edge slides while the tool works. One that comes near a record is given time to pass it.
    for (;;) {
      const [before, got, after] = [predict(-1000), sorted(await send(args, ZONE)), predict(1000)];
      if (before.join() !== after.join()) continue;
      expect(before.length).toBeGreaterThan(0);
      return expect(got).toEqual(before);
    }
  });
}

/** A GET with these arguments as its parameters. It rejects with the server's own words. */
export async function get(url: string, args: object = {}) {
  const parameters = Object.entries(args).flatMap(([key, value]) =>
    typeof value === "object"
      ? Object.entries(value).map(([inner, one]) => [`${key}[${inner}]`, `${one}`])
      : [[key, `${value}`]],
  );
  return textOf(await fetch(`${url}?${new URLSearchParams(parameters)}`));
}

/** A POST of text, or of JSON. */
export async function post(url: string, body: unknown, method = "POST") {
  const text = typeof body === "string" ? body : JSON.stringify(body);
  return textOf(await fetch(url, { method, body: text, headers: { "content-type": "application/json" } }));
}

async function textOf(response: Response) {
  const text = await response.text();
  if (!response.ok) throw new Error(`${response.status}: ${text}`);
  return text;
}
