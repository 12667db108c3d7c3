import { expect, it } from "vitest";
import { BERLIN, LOS_ANGELES } from "../../../test/made-up-tools.js";
import { MAX_PINNED_CALLS, PinnedCalls } from "./pinned-calls.js";

const clocksOf = ({ now }: { now: string }) => ({ calls: [], now, toolNow: now });
const LATER = { ...BERLIN, now: "2026-10-10T06:40:00Z" };

it("keeps apart the calls of two users that have one id", () => {
  const pinned = new PinnedCalls();
  for (const turn of [BERLIN, LATER]) pinned.pin("call_0", turn, clocksOf(turn));
  expect(pinned.find("call_0", BERLIN)).toEqual(clocksOf(BERLIN));
  expect(pinned.find("call_0", LATER)).toEqual(clocksOf(LATER));
  expect(pinned.find("call_0", LOS_ANGELES)).toBeUndefined();
  expect(pinned.find("call_0", { ...BERLIN, dateOrder: "dmy" })).toBeUndefined();
  expect(pinned.find("call_0", { ...BERLIN, prefer: "future" })).toBeUndefined();
});

it("forgets a call that has run, and the oldest beyond its limit", () => {
  const pinned = new PinnedCalls();
  for (let id = 0; id <= MAX_PINNED_CALLS; id++) pinned.pin(`${id}`, BERLIN, clocksOf(BERLIN));
  pinned.release("2", BERLIN);
  expect(["0", "1", "2"].map((id) => pinned.find(id, LATER))).toEqual([undefined, clocksOf(BERLIN), undefined]);
});
