import fc from "fast-check";
import { Temporal } from "temporal-polyfill";

const OFFSETS = ["Z", "z", "+00:00", "-00:00", "-00:30", "-03:30", "+05:45", "-08:00", "+23:59", "-23:59"];

const year = fc.oneof(fc.integer({ min: 1990, max: 2040 }), fc.nat(9999), fc.constantFrom(0, 1, 99, 1900, 9999));
const dayOfMonth = fc.oneof(fc.integer({ min: 1, max: 31 }), fc.integer({ min: 28, max: 31 }));

/** RFC 3339 text, often at a month's end or near the first and last years. */
export const timestamps = fc
  .tuple(
    fc.record({ year, month: fc.integer({ min: 1, max: 12 }), day: dayOfMonth }),
    fc.record({ hour: fc.nat(23), minute: fc.nat(59), second: fc.nat(59) }),
    fc.constantFrom("", "", ".0", ".5", ".120", ".000000001", ".999999999"),
    fc.constantFrom(...OFFSETS),
  )
  .map(([date, time, fraction, offset]) => `${Temporal.PlainDateTime.from({ ...date, ...time })}${fraction}${offset}`);

const count = (max: number) => fc.oneof(fc.constant(0), fc.nat(3), fc.nat(max));

/** Durations with no sign, and with counts that Temporal can hold. */
const durations = fc
  .record({
    years: count(400),
    months: count(40),
    weeks: count(60),
    days: count(800),
    hours: count(100_000),
    minutes: count(200),
    seconds: count(1_000_000),
    nanoseconds: count(999_999_999),
  })
  .map((parts) => Temporal.Duration.from(parts).toString());

/** What a 1.0.0 request states, less its claim. */
export const calculations = fc.record({
  start: timestamps,
  duration: durations,
  direction: fc.constantFrom("add", "subtract"),
  offset_policy: fc.constantFrom("keep_start_offset", "utc"),
  rollover: fc.constantFrom("clamp", "overflow", "reject"),
});

/** The right text, the same instant in another offset, a nanosecond's slip, or any other time. */
function claimsNear(right: string | undefined): fc.Arbitrary<string> {
  if (right === undefined || /^(0000|9999)/.test(right))
    return fc.oneof(timestamps, fc.constant(right ?? "2026-01-01T00:00:00Z"));
  const instant = Temporal.Instant.from(right);
  const slips = [
    instant.toString({ timeZone: "-03:30" }),
    `${instant.add("PT0.000000001S")}`,
    `${instant.add("-PT0.000000001S")}`,
  ];
  return fc.oneof(fc.constantFrom(right, right.toLowerCase()), fc.constantFrom(...slips), timestamps);
}

/** Claims, right and wrong, about a calculation that gives these times. */
export function claimsAbout(right: { calendar_result?: string; result?: string }) {
  return fc.record(
    { calendar_result: claimsNear(right.calendar_result), result: claimsNear(right.result) },
    { requiredKeys: ["result"] },
  );
}
