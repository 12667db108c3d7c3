import fc from "fast-check";
import { expect, it } from "vitest";
import { z } from "zod";
import { BERLIN, METRICS, YESTERDAY_IN_BERLIN } from "../../../test/made-up-tools.js";
import { Binder, type Binding, bindCall, bindSchema } from "../../index.js";

const text = { type: "string" };
const wall = (argument: string, zone = "tz") =>
  ({ argument, as: "wall", precision: "s", zone: { argument: zone } }) as const;
const EVENT = {
  kind: "span",
  start: wall("/events/*/start", "/events/*/tz"),
  end: wall("/events/*/end", "/events/*/tz"),
} as const;
const DUE = { kind: "point", argument: "due", as: "date" } as const;
const REMINDER = { kind: "point", ...wall("at") } as const;
const SNOOZE = { kind: "delay", argument: "minutes", as: "count", unit: "m" } as const;

it("gives each time its own words, and each item of a list", () => {
  const items = { properties: { start: text, end: text, tz: text }, required: ["start", "end", "tz"] };
  const schema = { properties: { events: { items }, due: text, at: text, tz: text }, required: ["events", "due"] };
  const binding = { times: [EVENT, DUE, REMINDER] };
  expect(bindSchema(schema, binding)).toMatchObject({
    properties: {
      events: { items: { properties: { window: text }, required: [] } },
      due_in_words: text,
      at_in_words: text,
    },
    required: ["events"],
  });
  const own = { start: "2026-10-12T09:00:00", end: "2026-10-12T10:00:00", tz: "Asia/Tokyo" };
  const args = { events: [{ window: "tomorrow 3-4pm" }, own], due_in_words: "tomorrow", at_in_words: "" };
  const { calls, receipt } = bindCall(args, binding, BERLIN, undefined, schema);
  const written = { start: "2026-10-10T15:00:00", end: "2026-10-10T16:00:00", tz: "Europe/Berlin" };
  expect(calls).toEqual([{ events: [written, own], due: "2026-10-10" }]);
  expect(receipt.text).toContain("Set: Monday 2026-10-12 02:00 to 03:00");
  expect(receipt.times.map((sent) => sent.arguments[0])).toEqual(["/events/0/start", "/events/1/start", "due"]);
});

it("warns of the day that a tool may also read, where its schema does not say", () => {
  const day = (argument) => ({ argument, as: "date" });
  const end = { ...day("to"), edge: "exclusive", edgeAssumed: true };
  const times = [{ kind: "span", start: day("from"), end, readsOnly: true }];
  const { calls, receipt } = bindCall({ window: "last month" }, { times }, BERLIN);
  expect(calls).toEqual([{ from: "2026-09-01", to: "2026-10-01" }]);
  expect(receipt.text).toContain('may also have read the day in "to"');
});

it("keeps a tool's own argument that is named window, and a period's", () => {
  expect(bindSchema({ properties: { due: text, window: text } }, { times: [DUE] }).properties).toHaveProperty(
    "due_in_words",
  );
  const bound = bindCall({ window: "yesterday", due_in_words: "today" }, { period: METRICS, times: [DUE] }, BERLIN);
  expect(bound).toMatchObject({
    calls: [{ ...YESTERDAY_IN_BERLIN, due: "2026-10-09" }],
    receipt: { text: expect.stringMatching(/Read: .*Set: /) },
  });
});

it("asks about a wall time of the model's own that a clock change skips or repeats", () => {
  const reasonOf = (at: string) => bindCall({ at, tz: "Europe/Berlin" }, { times: [REMINDER] }, BERLIN).reason;
  expect(["2027-03-28T02:30:00", "2026-10-25T02:30:00"].map(reasonOf)).toEqual(["dst-gap", "dst-overlap"]);
});

it("gives the person's window only to a tool that reads", () => {
  const span = {
    kind: "span",
    start: { argument: "start", as: "epoch-s" },
    end: { argument: "end", as: "epoch-s" },
  } as const;
  const turn = { ...BERLIN, window: "yesterday" };
  expect(bindCall({}, { times: [span] }, turn).calls).toEqual([{}]);
  const reading: Binding = { times: [{ ...span, readsOnly: true }] };
  expect(bindCall({}, reading, turn).calls).toEqual([YESTERDAY_IN_BERLIN]);
  expect(bindCall({ start: 1, end: 2 }, { ...reading, mode: "guard" }, turn).reason).toBe("mismatch");
});

it("counts a delay to a moment from when the tool gets it, and does not run one that has waited since", async () => {
  const late = (window: string) => bindCall({ window }, { times: [SNOOZE] }, BERLIN, "2026-10-09T06:50:00Z").calls;
  expect([late("10am"), late("20 minutes")]).toEqual([[{ minutes: 70 }], [{ minutes: 20 }]]);
  let now = BERLIN.now;
  const onCall = () => (now = "2026-10-09T07:30:00Z");
  const binder = new Binder(
    { field: "snooze", schema: {} },
    { times: [SNOOZE], turn: () => BERLIN, clock: () => now, onCall },
  );
  expect(await binder.dispatch({ args: { window: "10am" }, context: undefined })).toMatchObject({ reason: "outdated" });
});

it("says why nothing could be inferred, and which declared argument is not there", () => {
  const schema = { properties: { due_date: text } };
  expect(() => new Binder({ field: "task", schema }, { turn: () => BERLIN })).toThrow(
    /^task\.period.*due_date, as its/,
  );
  expect(() => bindSchema(schema, { times: [DUE] })).toThrow(/^binding\.times\.0: .*"due"/);
});

it("makes one call or none, whatever the model writes", () => {
  const value = fc.oneof(
    fc.jsonValue({ maxDepth: 1 }),
    fc.constantFrom("tomorrow", "3pm", "9999", "5 minutes", "UTC", 1e20),
  );
  const object = fc.dictionary(fc.constantFrom("window", "start", "end", "tz", "at", "due", "minutes"), value);
  const args = fc
    .tuple(object, fc.oneof(value, fc.array(fc.oneof(object, value))))
    .map(([own, events]) => ({ ...own, events }));
  fc.assert(
    fc.property(args, fc.constantFrom(EVENT, DUE, REMINDER, SNOOZE), (given, time) => {
      const bound = bindCall(given, { times: [time], safeToRepeat: true }, BERLIN);
      expect(bound.action === "refuse" || bound.calls.length === 1).toBe(true);
    }),
    { numRuns: 1000 },
  );
});

it.each([
  [{}, "2026-10-10T13:00:00Z"],
  [{ precision: 3 }, "2026-10-10T13:00:00.000Z"],
  [{ offset: true }, "2026-10-10T15:00:00+02:00"],
  [{ offset: true, precision: 3 }, "2026-10-10T15:00:00.000+02:00"],
])("writes what zod's datetime(%j) takes", async (options, when) => {
  const own = z.object({ when: z.iso.datetime(options) });
  const tool = { field: "remind", schema: z.toJSONSchema(own), parse: (args) => own.parse(args) };
  const binder = new Binder(tool, { turn: () => BERLIN, clock: () => BERLIN.now });
  expect(await binder.dispatch({ args: { window: "tomorrow at 3pm" } })).toMatchObject({ calls: [{ when }] });
});
