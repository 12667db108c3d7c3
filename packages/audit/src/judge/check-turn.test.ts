import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { at, calls, clock, days, logs, TOOLS, user } from "../../test/made-up-turns.js";
import { checkTurn } from "../index.js";

describe("with no clock or no zone", () => {
  const reasons = (words: string, call: [string, object], known: object) =>
    checkTurn({ messages: [user(words), calls(call)], tools: TOOLS, ...known }).arguments.map(
      ({ verdict, reason }) => `${verdict} ${reason}`,
    )[0];

  it("only what needs one is unchecked", () => {
    expect(reasons("Orders yesterday", days("list_orders", "01-01", "01-01"), { zone: "UTC" })).toBe(
      "unchecked no-clock",
    );
    expect(reasons("Errors yesterday", logs("10-06T00:00", "10-07T00:00"), { now: clock.now })).toBe(
      "unchecked no-zone",
    );
    expect(reasons("Orders on March 3, 2026", days("list_orders", "03-04", "03-04"), {})).toBe("wrong wrong-day");
    expect(reasons("Errors in the last hour", logs("10-07T13:30", "10-07T14:30"), { now: clock.now })).toBe(
      "right fits",
    );
  });
});

it.each([
  { messages: "hi" },
  { messages: [], zone: "EST" },
  { messages: [], now: "today" },
  { messages: [], calls: [1] },
  { messages: [], weekStart: "mon" },
  { messages: [], dateOrder: "ymd" },
  { messages: [], timezone: "UTC" },
])("refuses %j, naming the field", (turn) =>
  expect(() => checkTurn(turn as never)).toThrow(new RegExp(`^${Object.keys(turn).at(-1)}`)),
);

// These turns are model-labelled.
it.each(["zoned", "reported"])("gives each of the %s turns its label", (set) => {
  const lines = readFileSync(new URL(`../../test/${set}-turns.jsonl`, import.meta.url), "utf8")
    .trim()
    .split("\n");
  const rows = lines.map((line) => JSON.parse(line));
  const verdicts = rows.map(
    ({ created, zone, messages, tools }) =>
      checkTurn({ messages, tools, zone, now: new Date(created * 1000).toISOString() }).verdict,
  );
  expect(verdicts).toEqual(rows.map(({ label }) => (label === "right" ? "right" : "wrong")));
});

it("gives a verdict whatever the arguments are", () => {
  const odd = [
    "0000-01-01",
    "9999-12-31",
    "9999-12-31T23:59:59-12:00",
    "2026-02-30",
    "2026-10-08",
    "24:00",
    "9999-12",
    "now-9999y",
    "9999daysAgo",
    "P9999Y",
    "",
    at("10-08T15:00"),
  ];
  const value = fc.oneof(
    fc.constantFrom(...odd),
    fc.constantFrom(0, -1, 1e15, 1e21, 1e308),
    fc.jsonValue({ maxDepth: 1 }),
  );
  const words = fc.constantFrom(
    "Errors yesterday",
    "Remind me in 2 hours",
    "Move Friday at 2pm to 4pm",
    "From May 3 for 3 nights",
    "Since 9am PT",
    "Book 30 minutes before Monday",
  );
  const property = fc.property(
    words,
    fc.constantFrom(...TOOLS),
    fc.tuple(value, value, value),
    fc.boolean(),
    (said, tool, values, hasSchema) => {
      const args = Object.fromEntries(Object.keys(tool.inputSchema.properties).map((name, n) => [name, values[n]]));
      const { verdict, findings } = checkTurn({
        messages: [user(said), calls([tool.name, args])],
        tools: hasSchema ? TOOLS : [],
        ...clock,
      });
      expect(verdict === "wrong").toBe(findings.length > 0);
      for (const { explanation } of findings) expect(explanation).not.toMatch(/NaN|undefined|Infinity/);
    },
  );
  fc.assert(property, { seed: 7, numRuns: 3000 });
});
