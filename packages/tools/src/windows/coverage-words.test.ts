import { expect, it } from "vitest";
import { withoutNowsMillisecond } from "./coverage-words.js";

const at = (seconds: string) => `2026-10-09T15:40:${seconds}Z`;

it.each([
  ["00", "30.001", "00", "30"],
  ["30.001", "59", "30", "59"],
  ["30", "30.001", "30", "30.001"],
  ["00", "30.001000001", "00", "30.001000001"],
])("at second 30, says %s to %s as %s to %s", (from, to, saidFrom, saidTo) => {
  const said = withoutNowsMillisecond({ from: at(from), to: at(to) }, at("30"));
  expect(said).toEqual({ from: at(saidFrom), to: at(saidTo) });
});
