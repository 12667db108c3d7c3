import { PRESETS } from "@time/period-form/presets";
import { resolveWindow } from "@time/range/resolve";
import { expect, it } from "vitest";
import { bindCall, bindSchema } from "../../index.js";
import { WINDOW_GUIDE } from "../binding/bind-schema.js";

// The day after a clock change, at a time with milliseconds.
const turn = { now: "2026-10-26T09:17:23.456Z", zone: "Europe/Berlin", appZone: "America/St_Johns" };
const TAUGHT = [...WINDOW_GUIDE.matchAll(/"(.*?)"/g)].map(([, window]) => window);

it.each(TAUGHT)("teaches the model %s, which can be read", (window) => {
  const { from, to } = resolveWindow(window, turn).range;
  expect(Date.parse(from)).toBeLessThan(Date.parse(to));
});

it.each(PRESETS)("$name misses nothing of a taught window, and its guard accepts the calls", ({ period }) => {
  const binding = { period, safeToRepeat: true };
  expect(bindSchema({ type: "object" }, binding).properties).toHaveProperty("window");
  const runs = TAUGHT.flatMap((window) => {
    const bound = bindCall({ window }, binding, turn);
    return bound.action === "run" ? [{ window, ...bound }] : [];
  });
  expect(runs).not.toEqual([]);
  for (const { window, calls, receipt } of runs) {
    expect(receipt, window).toMatchObject({ read: expect.anything(), missing: [] });
    for (const call of [calls[0], calls.at(-1)]) {
      const guarded = bindCall(call, { period, mode: "guard", onMismatch: "refuse" }, { ...turn, window });
      expect(guarded, window).toMatchObject({ action: "run", calls: [call] });
    }
  }
});
