// Period files as commit 5d2c4b4 took them, each with the calls that it planned for one day.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { definePeriod, planCalls } from "../index.js";

const lines = readFileSync(new URL("../../test/released/periods.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n");
const context = { now: "2026-10-09T15:40:00Z", zone: "Europe/Berlin", appZone: "America/St_Johns" };
const window = { range: { from: "2026-10-08T00:00:00+02:00", to: "2026-10-09T00:00:00+02:00" } };

test.each(lines.map((line) => JSON.parse(line)))(
  "released period %# opens whole, and plans the same calls",
  ({ period, sent }) => {
    expect(definePeriod(period)).toEqual(period);
    const plan = planCalls(window, period, context);
    expect(plan.refused ?? plan.calls.map(({ values }) => values)).toEqual(sent);
  },
);
