import { expect, it } from "vitest";
import { errorOf } from "../../../instant/test/bad-input.js";
import { applyDuration } from "../index.js";

const NOON = "2026-03-07T12:00:00-05:00";
const dayAfter = (start, options = {}) => applyDuration({ start, duration: "P1D", ...options });

it.each([
  [`${NOON}[America/New_York]`, {}, "2026-03-08T12:00:00-04:00"],
  [`${NOON}[!America/New_York][u-ca=iso8601][note=ignored]`, {}, "2026-03-08T12:00:00-04:00"],
  [`${NOON}[America/New_York]`, { zone: "us/eastern" }, "2026-03-08T12:00:00-04:00"],
  ["2026-03-07T17:00:00z[America/New_York]", {}, "2026-03-08T12:00:00-04:00"],
  ["2026-03-07T17:00:00-00:00[America/New_York]", {}, "2026-03-08T12:00:00-04:00"],
  ["2026-03-07T18:00:00+01:00", { zone: "America/New_York" }, "2026-03-08T12:00:00-04:00"],
  [`${NOON}[-05:00]`, {}, "2026-03-08T12:00:00-05:00"],
  [`${NOON}[u-ca=gregory]`, { offset_policy: "utc" }, "2026-03-08T17:00:00Z"],
  ["2026-01-01T12:00:00+00:00[Europe/London]", {}, "2026-01-02T12:00:00Z"],
])("a day after %s with %j is %s", (start, options, result) => {
  expect(dayAfter(start, options).result).toBe(result);
});

it.each([
  [`${NOON}[Europe/Berlin]`, {}, "invalid_input", "start"],
  ["2026-03-07T17:00:00+00:00[America/New_York]", {}, "invalid_input", "start"],
  [`${NOON}[-04:00]`, {}, "invalid_input", "start"],
  [`${NOON}[EST]`, {}, "invalid_input", "start"],
  [`${NOON}[]`, {}, "invalid_input", "start"],
  [`${NOON}[u-ca=iso8601][America/New_York]`, {}, "invalid_input", "start"],
  [`${NOON}[u-ca=hebrew]`, {}, "unsupported_input", "start"],
  [`${NOON}[!note=critical]`, {}, "unsupported_input", "start"],
  [`${NOON}[America/New_York]`, { zone: "America/Toronto" }, "invalid_input", "zone"],
  [`${NOON}[-05:00]`, { zone: "America/New_York" }, "invalid_input", "zone"],
  [`${NOON}[America/New_York]`, { offset_policy: "keep_start_offset" }, "invalid_input", "offset_policy"],
  [NOON, { zone: "America/New_York", offset_policy: "utc" }, "invalid_input", "offset_policy"],
  [NOON, { offset_policy: "zone" }, "invalid_input", "zone"],
  [NOON, { zone: "-05:00" }, "invalid_input", "zone"],
  [NOON, { zone: null }, "invalid_input", "zone"],
  ["1971-06-01T12:00:00Z", { zone: "Africa/Monrovia" }, "unsupported_input", "zone"],
  ["1971-06-01T12:00:00-00:45[Africa/Monrovia]", {}, "unsupported_input", "start"],
  ["1973-06-01T12:00:00Z", { zone: "Africa/Monrovia", duration: "-P2Y" }, "unsupported_input", "zone"],
])("%s with %j is %s on %s", (start, options, code, field) => {
  expect(errorOf(() => dayAfter(start, options))).toMatchObject({ code, field });
});

it("reads 128 characters, and no more", () => {
  const ofLength = (length: number) => `${`${NOON}[note=`.padEnd(length - 1, "x")}]`;
  expect(dayAfter(ofLength(128)).result).toBe("2026-03-08T12:00:00-05:00");
  expect(() => dayAfter(ofLength(129))).toThrow("start: expected at most 128 characters");
});
