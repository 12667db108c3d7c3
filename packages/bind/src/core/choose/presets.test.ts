import { findPreset, toPeriod } from "@time/period-form/presets";
import { describe, expect, it } from "vitest";
import { bindCall } from "./bind-call.js";

const TURN = { now: "2026-03-31T08:30:00Z", zone: "Europe/Berlin" };

function bind(name, args, more = {}) {
  return bindCall(args, { period: toPeriod(name), when: findPreset(name).when, safeToRepeat: true, ...more }, TURN);
}

describe("an instant query of mcp-grafana", () => {
  const instant = (args, more) => bind("mcp-grafana.query_prometheus", { queryType: "instant", ...args }, more);

  it.each([
    [undefined, "2026-03-31T08:30:00.000Z"],
    ["now", "2026-03-31T08:30:00.000Z"],
    ["today", "2026-03-31T08:30:00.000Z"],
    ["last 1h", "2026-03-31T08:30:00.000Z"],
    ["yesterday at 3pm", "2026-03-30T13:00:00.000Z"],
    ["2 hours ago", "2026-03-31T06:30:00.000Z"],
    ["yesterday", "2026-03-30T21:59:59.999Z"],
  ])("for %s is read at %s", (window, at) => {
    expect(instant({ window }).calls).toEqual([{ queryType: "instant", startTime: at, endTime: at }]);
  });

  it("takes a bare clock time as the last one, also where the turn's prefer is undefined", () => {
    const binding = {
      period: { ...toPeriod("mcp-grafana.query_prometheus"), direction: "any" },
      when: { queryType: "range" },
    };
    const { calls } = bindCall({ queryType: "instant", window: "at 3pm" }, binding, { ...TURN, prefer: undefined });
    expect(calls[0].endTime).toBe("2026-03-30T13:00:00.000Z");
  });

  it.each(["tomorrow", "tomorrow at 3pm"])("for %s is refused", (window) => {
    expect(instant({ window }).reason).toBe("time-future");
  });

  it("keeps a time of the model's own, and is otherwise given now in guard mode too", () => {
    expect(instant({ endTime: "now-1h" }, { mode: "guard" }).calls).toEqual([
      { queryType: "instant", endTime: "now-1h" },
    ]);
    expect(instant({}, { mode: "guard" }).calls[0].endTime).toBe("2026-03-31T08:30:00.000Z");
  });
});

it("splits a range query by the call's own step", () => {
  expect(bind("mcp-grafana.query_prometheus", { stepSeconds: 5, window: "yesterday" }).calls).toHaveLength(2);
});

it.each([
  ["SELECT 1 FROM t WHERE $__timeFilter(at)", 1],
  ["SELECT 1 FROM t", 0],
])("claims a range for %s only if it has a time macro", (query, ranges) => {
  expect(bind("mcp-grafana.query_clickhouse", { query, window: "yesterday" }).ranges).toHaveLength(ranges);
});
