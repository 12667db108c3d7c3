import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  BERLIN,
  CLOCK_LINE,
  EPOCH_BOUNDS,
  epochs,
  LOOKBACK,
  METRICS,
  ONE_DAY,
  TWO_DAYS,
  WEDNESDAY_IN_BERLIN,
  YESTERDAY_IN_BERLIN,
} from "../../../test/made-up-tools.js";
import { type Binding, bindCall, bindSchema, clockLine, type Refusal, type Run } from "../../index.js";

function run(...given: Parameters<typeof bindCall>) {
  const bound = bindCall(...given);
  expect(bound).toMatchObject({ action: "run" });
  return bound as Run;
}

function refusal(...given: Parameters<typeof bindCall>) {
  const bound = bindCall(...given);
  expect(bound).toMatchObject({ action: "refuse", message: expect.stringContaining(CLOCK_LINE) });
  return bound as Refusal;
}

const YESTERDAY = { from: "2026-10-07T22:00:00Z", to: "2026-10-08T22:00:00Z" };
const WITH_WINDOW = { ...BERLIN, window: "yesterday" };
const TEN_MINUTES_LATE = "2026-10-09T06:50:00Z";

describe("window mode", () => {
  it("writes the window as the tool's own arguments", () => {
    expect(bindCall({ query: "up", window: "yesterday" }, { period: METRICS }, BERLIN)).toEqual({
      action: "run",
      calls: [{ query: "up", ...YESTERDAY_IN_BERLIN }],
      ranges: [YESTERDAY],
      receipt: {
        asked: YESTERDAY,
        read: YESTERDAY,
        extra: [],
        missing: [],
        text: `${CLOCK_LINE} Read: all of Thursday 2026-10-08 (Europe/Berlin); in UTC, from ${YESTERDAY.from} up to ${YESTERDAY.to}.`,
      },
    });
  });

  it.each([undefined, null, "", " "])("fills a window of %j from the turn, then the default, or refuses", (window) => {
    const binding = { period: METRICS, defaultWindow: "2026-10-07" };
    expect(run({ window }, binding, WITH_WINDOW).calls).toEqual([YESTERDAY_IN_BERLIN]);
    const { calls, receipt } = run({ window }, binding, BERLIN);
    expect(calls).toEqual([WEDNESDAY_IN_BERLIN]);
    expect(receipt.text).toContain("the default was used");
    expect(refusal({ window }, { period: METRICS }, BERLIN).reason).toBe("no-window");
  });

  it("lets the model's window win over the turn's, and over stray period arguments", () => {
    expect(run({ window: "2026-10-07", start: 1 }, { period: METRICS }, WITH_WINDOW).calls).toEqual([
      WEDNESDAY_IN_BERLIN,
    ]);
  });

  it("never replaces a window that the model wrote in the tool's own arguments", () => {
    expect(refusal(WEDNESDAY_IN_BERLIN, { period: METRICS }, WITH_WINDOW).message).toContain(
      'leave out "start" and "end"',
    );
  });

  it("takes a period argument that is itself named window", () => {
    const period = { argument: "window", spelling: "lookback" } as const;
    expect(run({ window: "last 90 minutes" }, { period }, BERLIN).calls).toEqual([{ window: "90m" }]);
  });

  it("names its own argument when a window cannot be read", () => {
    const { reason, message } = refusal({ span: "yesterdya" }, { period: METRICS, windowArgument: "span" }, BERLIN);
    expect(reason).toBe("unreadable");
    expect(message).toMatch(/span: .*"yesterday"/);
  });

  it("reads words by the turn's preferences and the tool's direction, or hands the model the choices", () => {
    const period = { forms: [EPOCH_BOUNDS] };
    const startOf = (window: string, turn: object, binding = { period }) =>
      run({ window }, binding, { ...BERLIN, ...turn }).ranges[0]?.from;
    expect(startOf("3/4/2026", { dateOrder: "dmy" })).toBe("2026-04-02T22:00:00Z");
    expect(startOf("monday", { prefer: "future" })).toBe("2026-10-11T22:00:00Z");
    expect(startOf("monday", {}, { period: METRICS } as never)).toBe("2026-10-04T22:00:00Z");
    const { message, choices = [] } = refusal({ window: "3/4/2026" }, { period }, BERLIN);
    expect(choices.map(({ spelling }) => startOf(spelling, {})).sort()).toEqual([
      "2026-03-03T23:00:00Z",
      "2026-04-02T22:00:00Z",
    ]);
    for (const { spelling } of choices) expect(message).toContain(spelling);
  });

  it("refuses what the tool does not hold", () => {
    expect(refusal({ window: "tomorrow" }, { period: METRICS }, BERLIN).reason).toBe("time-future");
    expect(refusal({ window: "2025" }, { period: METRICS, safeToRepeat: true }, BERLIN).reason).toBe("over-max-range");
  });

  it("splits only a tool that is safe to repeat, and otherwise offers a part that works", () => {
    const { calls, ranges, receipt } = run({ window: TWO_DAYS }, { period: METRICS, safeToRepeat: true }, BERLIN);
    expect(calls).toEqual([WEDNESDAY_IN_BERLIN, YESTERDAY_IN_BERLIN]);
    expect(ranges[1]).toEqual(YESTERDAY);
    expect(receipt.read).toEqual({ from: "2026-10-06T22:00:00Z", to: YESTERDAY.to });

    const { reason, message } = refusal({ window: TWO_DAYS }, { period: METRICS }, BERLIN);
    expect(reason).toBe("over-max-range");
    expect(run({ window: /"(.*)"/.exec(message)?.[1] }, { period: METRICS }, BERLIN).calls).toEqual([
      WEDNESDAY_IN_BERLIN,
    ]);
  });
});

describe("receipts", () => {
  const afternoon = { window: "yesterday 2-4pm" };

  it("name extra time, unless the tool trims it, and warn where it can crowd matches out", () => {
    const { receipt } = run(afternoon, { period: ONE_DAY }, BERLIN);
    expect(receipt.extra).toEqual([
      { from: YESTERDAY.from, to: "2026-10-08T12:00:00Z" },
      { from: "2026-10-08T14:00:00Z", to: YESTERDAY.to },
    ]);
    expect(receipt.text).toContain("Read but not asked for: Thursday 2026-10-08 00:00 to 14:00");
    expect(receipt.text).not.toContain("lost");

    const trimmed = run(afternoon, { period: { ...ONE_DAY, filtersToAsked: true, capped: true } }, BERLIN).receipt;
    expect(trimmed.text).toContain("Read: Thursday 2026-10-08 14:00 to 16:00");
    expect(trimmed.text).not.toContain("not asked for");
    expect(trimmed.text).toContain("may have been lost");
  });

  it("name what is still to come, and what has expired", () => {
    const { calls, receipt } = run({ window: "this week" }, { period: { ...LOOKBACK, retention: "2d" } }, BERLIN);
    expect(calls).toEqual([{ since: "6280m" }]);
    expect(receipt).toMatchObject({
      missing: [],
      pending: { from: "2026-10-09T06:40:00.001Z", to: "2026-10-11T22:00:00Z" },
      partlyBeyondRetention: true,
    });
    expect(receipt.text).toContain("Still to come: Friday 2026-10-09 08:40 to Monday 2026-10-12 00:00");
    expect(receipt.text).toContain("only the last 2d: Monday 2026-10-05 00:00 to Wednesday 2026-10-07 08:40");
  });

  it("do not count rounding to the tool's precision as extra", () => {
    const { receipt } = run({ window: "1h" }, { period: METRICS }, { ...BERLIN, now: "2026-10-09T06:40:00.250Z" });
    expect(receipt).toMatchObject({ extra: [], missing: [] });
    expect(receipt.pending).toBeUndefined();
  });
});

describe("guard mode", () => {
  const guard: Binding = { period: METRICS, mode: "guard" };
  const zoneDropped = epochs("2026-10-08T00:00Z", "2026-10-09T00:00Z");

  it("refuses a call in the wrong year, unless told otherwise", () => {
    expect(refusal(epochs("2025-10-07T22:00Z", "2025-10-08T22:00Z"), guard, WITH_WINDOW).reason).toBe("mismatch");
  });

  it("reports a mismatch, with its cause", () => {
    const { calls, receipt } = run(zoneDropped, { ...guard, onMismatch: "report" }, WITH_WINDOW);
    expect(calls).toEqual([zoneDropped]);
    expect(receipt.missing).toEqual([{ from: YESTERDAY.from, to: "2026-10-08T00:00:00Z" }]);
    expect(receipt.text).toContain("Asked for but not read: Thursday 2026-10-08 00:00 to 02:00");
    expect(receipt.text).toContain(JSON.stringify(YESTERDAY_IN_BERLIN));
  });

  it("repairs or refuses one", () => {
    const repaired = run({ q: "up", ...zoneDropped }, { ...guard, onMismatch: "repair" }, WITH_WINDOW);
    expect(repaired.calls).toEqual([{ q: "up", ...YESTERDAY_IN_BERLIN }]);
    expect(repaired.receipt.text).toContain("rewritten");
    const { reason, message } = refusal(zoneDropped, { ...guard, onMismatch: "refuse" }, WITH_WINDOW);
    expect(reason).toBe("mismatch");
    expect(message).toContain(JSON.stringify(YESTERDAY_IN_BERLIN));
  });

  it.each(["report", "repair", "refuse"] as const)("accepts a planned call under %s", (onMismatch) => {
    const { calls, receipt } = run(WEDNESDAY_IN_BERLIN, { ...guard, onMismatch }, { ...BERLIN, window: TWO_DAYS });
    expect(calls).toEqual([WEDNESDAY_IN_BERLIN]);
    expect(receipt.missing).toEqual([YESTERDAY]);
  });

  it.each([BERLIN, WITH_WINDOW])("refuses what is unreadable or breaks a fact", (turn) => {
    expect(refusal({ start: "yesterday", end: 5 }, guard, turn).reason).toBe("unreadable");
    expect(refusal(epochs("2026-10-01T00:00Z", "2026-10-09T00:00Z"), guard, turn).reason).toBe("over-max-range");
    expect(refusal(epochs("2027-10-08T00:00Z", "2027-10-09T00:00Z"), guard, turn).reason).toBe("time-future");
  });

  it("gives the arguments to send when a call breaks a fact", () => {
    const nextYear = refusal(epochs("2027-10-07T22:00Z", "2027-10-08T22:00Z"), guard, WITH_WINDOW).message;
    expect(nextYear).toContain("holds only the past");
    expect(nextYear).toContain(`Send ${JSON.stringify(YESTERDAY_IN_BERLIN)}`);
    const bothDays = { ...WEDNESDAY_IN_BERLIN, end: YESTERDAY_IN_BERLIN.end };
    for (const onMismatch of ["report", "repair"] as const) {
      const { message } = refusal(bothDays, { ...guard, onMismatch }, BERLIN);
      expect(message).toContain(`Make 2 calls, the first with ${JSON.stringify(WEDNESDAY_IN_BERLIN)}`);
    }
  });

  it("refuses a wall time that a clock change skips", () => {
    const period = { argument: "range", spelling: "wall-range", zoneArgument: "tz" } as const;
    const args = { range: "2026-03-29T02:30:00..2026-03-29T05:00:00", tz: "Europe/Berlin" };
    expect(refusal(args, { period, mode: "guard" }, BERLIN).reason).toBe("dst-gap");
  });

  it("fills a call with no window, or says that the tool's default applied", () => {
    expect(run({ start: null, end: null }, guard, WITH_WINDOW).calls).toEqual([YESTERDAY_IN_BERLIN]);
    const { calls, receipt } = run({ q: "up" }, guard, BERLIN);
    expect(calls).toEqual([{ q: "up" }]);
    expect(receipt).toMatchObject({
      asked: null,
      read: null,
      text: expect.stringContaining("the tool's default applied"),
    });
  });
});

describe("drift", () => {
  it("plans a look-back again once dispatch is more than a step late", () => {
    expect(run({ window: "1h" }, { period: LOOKBACK }, BERLIN, "2026-10-09T06:41:00Z").calls).toEqual([
      { since: "1h" },
    ]);
    const { calls, receipt } = run({ window: "1h" }, { period: LOOKBACK }, BERLIN, TEN_MINUTES_LATE);
    expect(calls).toEqual([{ since: "70m" }]);
    expect(receipt).toMatchObject({ read: { from: "2026-10-09T05:40:00Z" }, missing: [] });
    expect(receipt.text).toContain("Read but not asked for: Friday 2026-10-09 08:40 to 08:50");
  });

  it("says so when only the delay puts the start out of reach", () => {
    const binding = { period: { ...LOOKBACK, maxRange: "1h" } };
    expect(refusal({ window: "1h" }, binding, BERLIN, TEN_MINUTES_LATE).message).toContain("no longer reaches");
    expect(refusal({ window: "2h" }, binding, BERLIN, TEN_MINUTES_LATE).message).not.toContain("no longer reaches");
  });

  it("leaves absolute bounds alone", () => {
    const { calls } = run({ window: "1h" }, { period: METRICS }, BERLIN, TEN_MINUTES_LATE);
    expect(calls).toEqual([epochs("2026-10-09T05:40Z", "2026-10-09T06:40Z")]);
  });

  it("runs the model's own look-back as sent, and says that it shifted", () => {
    const { calls, receipt } = run({ since: "1h" }, { period: LOOKBACK, mode: "guard" }, BERLIN, TEN_MINUTES_LATE);
    expect(calls).toEqual([{ since: "1h" }]);
    expect(receipt.missing).toEqual([{ from: "2026-10-09T05:40:00Z", to: "2026-10-09T05:50:00Z" }]);
    expect(receipt.text).toContain(
      "ran at Friday 2026-10-09 08:50 (UTC+02:00, Europe/Berlin), so its look-back shifted",
    );
  });
});

describe("when", () => {
  const binding: Binding = { period: METRICS, when: { type: "range" }, safeToRepeat: true };

  it("gives any other call its time arguments, once, and claims no range", () => {
    const { calls, ranges, receipt } = run({ type: "instant", window: TWO_DAYS }, binding, BERLIN);
    expect(calls).toEqual([{ type: "instant", ...YESTERDAY_IN_BERLIN }]);
    expect(ranges).toEqual([]);
    expect(receipt).toMatchObject({ asked: null, read: null, text: expect.stringContaining("reads no time range") });
    expect(run({ type: "instant" }, binding, BERLIN).calls).toEqual([{ type: "instant" }]);
    expect(run({ start: 5 }, { ...binding, mode: "guard" }, WITH_WINDOW).calls).toEqual([{ start: 5 }]);
  });

  it("takes a pointer for a name, as a form does", () => {
    const nested = { ...binding, when: { "/body/type": "range" } };
    expect(run({ body: { type: "range" }, window: "yesterday" }, nested, BERLIN).receipt.read).toEqual(YESTERDAY);
    expect(run({ body: { type: "instant" }, window: "yesterday" }, nested, BERLIN).receipt.read).toBeNull();
  });

  it("heeds a list of values, and the schema's default", () => {
    const args = { window: "yesterday" };
    expect(run(args, { ...binding, when: { type: ["range", null] } }, BERLIN).receipt.read).toEqual(YESTERDAY);
    const schema = { properties: { type: { default: "range" }, start: {}, end: {} } };
    expect(run(args, binding, BERLIN, undefined, schema).receipt.read).toEqual(YESTERDAY);
  });
});

describe("with the tool's schema", () => {
  const lookback = { kind: "lookback", argument: "since", signed: false } as const;
  const period = { forms: [lookback, EPOCH_BOUNDS] };
  const schemaWith = (since: object, required: string[] = []) => ({
    properties: { since, start: {}, end: {} },
    required,
  });
  const yesterday = (schema: Record<string, unknown>) =>
    run({ window: "yesterday" }, { period }, BERLIN, undefined, schema);

  it("sends null for what is required and nullable", () => {
    expect(yesterday(schemaWith({ type: ["string", "null"] }, ["since"])).calls).toEqual([
      { ...YESTERDAY_IN_BERLIN, since: null },
    ]);
  });

  it.each([schemaWith({ type: "string", default: "14d" }), schemaWith({ type: "string" }, ["since"])])(
    "passes over a form that a default would override, or that leaves out what is required",
    (schema) => {
      const { calls, receipt } = yesterday(schema);
      expect(calls).toEqual([{ since: "1960m" }]);
      expect(receipt.missing).toEqual([]);
    },
  );

  it("leaves a call with no window to a tool that needs none", () => {
    const { calls, receipt } = run({ q: "up" }, { period }, BERLIN, undefined, schemaWith({}));
    expect([calls, receipt.read]).toEqual([[{ q: "up" }], null]);
    expect(refusal({ q: "up" }, { period }, BERLIN, undefined, schemaWith({ type: "string" }, ["since"])).reason).toBe(
      "no-window",
    );
  });

  it("keeps within a number's bounds, by another form or a refusal", () => {
    const count = (argument: string, units: string) => ({
      kind: "lookback",
      argument,
      as: "count",
      units,
      signed: false,
    });
    const schema = { properties: { hours: { type: "integer", maximum: 24 }, days: { type: "integer" } } };
    const bind = (window: string, ...forms: object[]) => {
      const binding = { period: { forms } as never };
      bindSchema(schema, binding);
      return bindCall({ window }, binding, BERLIN, undefined, schema);
    };
    expect(bind("last 24h", count("hours", "h"))).toMatchObject({ calls: [{ hours: 24 }] });
    expect(bind("last 7d", count("hours", "h"), count("days", "d"))).toMatchObject({ calls: [{ days: 7 }] });
    expect(bind("last 7d", count("hours", "h"))).toMatchObject({ message: expect.stringContaining('168 in "hours"') });
  });

  it("sends no timestamp where the format is a date", () => {
    const bounds = (as: string) => ({
      kind: "bounds",
      from: { argument: "start", as },
      to: { argument: "end", as, edge: "inclusive" },
      ...(as === "date" && { wallZone: "person" }),
    });
    const date = { type: "string", format: "date" };
    const bind = (...forms: object[]) =>
      bindCall({ window: "yesterday" }, { period: { forms } as never }, BERLIN, undefined, {
        properties: { start: date, end: date },
      });
    expect(bind(bounds("iso"), bounds("date"))).toMatchObject({ calls: [{ start: "2026-10-08", end: "2026-10-08" }] });
    expect(bind(bounds("iso"))).toMatchObject({ reason: "no-form-holds" });
  });

  it("reads a guarded call after its defaults", () => {
    const schema = schemaWith({ default: "1h" });
    const { receipt } = run(
      YESTERDAY_IN_BERLIN,
      { period, mode: "guard", onMismatch: "report" },
      WITH_WINDOW,
      undefined,
      schema,
    );
    expect(receipt.missing).toEqual([YESTERDAY]);
    expect(run({}, { period, mode: "guard" }, BERLIN, undefined, schema).receipt.read?.from).toBe(
      "2026-10-09T05:40:00Z",
    );
  });
});

describe("any call", () => {
  const periods = fc.constantFrom(METRICS, LOOKBACK, ONE_DAY);

  it("is answered, whatever the model writes", () => {
    const value = fc.oneof(
      fc.jsonValue(),
      fc.constantFrom("1h", "9999", "0000", "999999w", "2026-10-08", "UTC", 0, 1e12),
    );
    const args = fc.dictionary(fc.constantFrom("window", "start", "end", "since", "date", "tz"), value);
    const binding = fc.record({
      period: periods,
      mode: fc.constantFrom("window", "guard"),
      onMismatch: fc.constantFrom("report", "repair"),
    });
    fc.assert(
      fc.property(args, binding, fc.constantFrom(BERLIN, WITH_WINDOW), (given, bound, turn) => {
        const outcome = bindCall(given, bound, turn, TEN_MINUTES_LATE);
        expect(outcome.action === "refuse" || outcome.calls.length === 1).toBe(true);
      }),
      { numRuns: 2000 },
    );
  });

  it("that the library wrote misses nothing, however late it is", () => {
    const windows = fc.constantFrom("1h", "97m", "3d", "today", "last week", "yesterday 2-4pm", "since 2026-10-01");
    const after = (ms: number) => new Date(Date.parse(BERLIN.now) + ms).toISOString();
    fc.assert(
      fc.property(periods, windows, fc.nat(1e9), fc.nat(1e8), (period, window, start, delay) => {
        const turn = { ...BERLIN, now: after(start) };
        const { receipt } = run({ window }, { period, safeToRepeat: true }, turn, after(start + delay));
        expect(receipt.missing).toEqual([]);
        expect(Date.parse(receipt.read?.from as string)).toBeLessThanOrEqual(Date.parse(receipt.asked?.from as string));
      }),
    );
  });
});

describe("a bad binding or turn", () => {
  it.each([
    [{ mode: "gaurd" }, {}, "binding.mode"],
    [{ safeToRepat: true }, {}, "binding.safeToRepat"],
    [{ defaultWindow: "lately" }, {}, "binding.defaultWindow"],
    [{ period: {} }, {}, "binding.period"],
    [{}, { zone: "PST" }, "turn.zone"],
    [{}, { now: new Date(0) }, "turn.now"],
    [{}, { window: "lately" }, "turn.window"],
  ])("throws: %j %j", (binding, turn, field) => {
    const call = () =>
      bindCall({ window: "1h" }, { period: METRICS, ...binding } as never, { ...BERLIN, ...turn } as never);
    expect(call).toThrow(expect.objectContaining({ code: "invalid_input", field }));
  });
});

it("writes the clock line", () => {
  expect(clockLine(BERLIN)).toBe(CLOCK_LINE);
});
