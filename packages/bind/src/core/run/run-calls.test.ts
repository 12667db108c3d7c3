import { setImmediate as tick } from "node:timers/promises";
import { expect, it, vi } from "vitest";
import { BERLIN, ONE_DAY } from "../../../test/made-up-tools.js";
import { bindCall, type Run } from "../../index.js";
import { PartNotReadError, runCalls } from "./run-calls.js";

const runOf = (window: string) => bindCall({ window }, { period: ONE_DAY, safeToRepeat: true }, BERLIN) as Run;
const week = runOf("last week");

it("runs a few calls at once, and keeps their order", async () => {
  let [running, most] = [0, 0];
  const outputs = await runCalls(week, async ({ date }, index) => {
    most = Math.max(most, ++running);
    for (let wait = index; wait < 7; wait++) await tick();
    running--;
    return date;
  });
  expect(outputs).toEqual(week.calls.map(({ date }) => date));
  expect(most).toBe(4);
});

it("names the part that failed, and starts no more", async () => {
  const cause = new Error("busy");
  const call = vi.fn((_, index) => (index === 1 ? Promise.reject(cause) : "ok"));
  const error = await runCalls(week, call, { concurrency: 1 }).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(PartNotReadError);
  expect(error).toMatchObject({ cause });
  expect(error.message).toBe(
    "Part 2 of 7 (2026-09-28T22:00:00Z/2026-09-29T22:00:00Z) was not read, so there is no result for the window: busy",
  );
  expect(call).toHaveBeenCalledTimes(2);
});

it("throws a lone call's own error", async () => {
  const cause = new RangeError("busy");
  await expect(runCalls(runOf("yesterday"), () => Promise.reject(cause))).rejects.toBe(cause);
});

it("stops at an abort", async () => {
  const controller = new AbortController();
  const call = vi.fn(() => controller.abort("stopped"));
  await expect(runCalls(week, call, { signal: controller.signal })).rejects.toBe("stopped");
  expect(call).toHaveBeenCalledTimes(1);
});
