import { expect, it } from "vitest";
import { BERLIN, LOS_ANGELES } from "../../../test/made-up-tools.js";
import { HeldCalls, MAX_HELD_CALLS } from "./held-calls.js";

const clocksOf = ({ now }: { now: string }) => ({ calls: [], now, toolNow: now });
const LATER = { ...BERLIN, now: "2026-10-10T06:40:00Z" };

it("keeps apart the calls of two users that have one id", () => {
  const held = new HeldCalls();
  for (const turn of [BERLIN, LATER]) held.hold("call_0", turn, clocksOf(turn));
  expect(held.find("call_0", BERLIN)).toEqual(clocksOf(BERLIN));
  expect(held.find("call_0", LATER)).toEqual(clocksOf(LATER));
  expect(held.find("call_0", LOS_ANGELES)).toBeUndefined();
});

it("forgets a call that has run, and the oldest beyond its limit", () => {
  const held = new HeldCalls();
  for (let id = 0; id <= MAX_HELD_CALLS; id++) held.hold(`${id}`, BERLIN, clocksOf(BERLIN));
  held.release("2", BERLIN);
  expect(["0", "1", "2"].map((id) => held.find(id, LATER))).toEqual([undefined, clocksOf(BERLIN), undefined]);
});
