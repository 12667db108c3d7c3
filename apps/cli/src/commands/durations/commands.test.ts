import { findTool } from "@time/tools";
import { describe, expect, it } from "vitest";
import { attime } from "../../../test/attime.js";
import { answerTo, screenOf, typed } from "../../../test/shell.js";

const JANUARY_31 = "2024-01-31T10:00:00Z";

describe.concurrent("check", () => {
  it("gives the verdict first, and the rules that it followed", async () => {
    expect(await screenOf(`check ${JANUARY_31} P1M 2024-02-29T10:00:00Z`)).toBe(`✓ Valid
  The claim is right: 2024-01-31T10:00:00Z plus P1M is 2024-02-29T10:00:00Z.

  zone   none, so days and months are counted in the offset of START
  rules  rollover clamp, offset-policy keep_start_offset, compare exact
[0]`);
  });

  it("gives the right time and the mistake for a wrong claim", async () => {
    const screen = await screenOf(
      "check 2026-03-07T12:00:00-05:00 P1D 2026-03-08T13:00:00-04:00 --zone America/New_York",
    );
    expect(screen).toMatch(/^✗ Invalid: instant_mismatch\n/);
    expect(screen).toContain(`
  expected  2026-03-08T12:00:00-04:00
  claimed   2026-03-08T13:00:00-04:00
  cause     dst_ignored
  zone      America/New_York
  rules     rollover clamp, disambiguation compatible, compare exact
[1]`);
  });

  it("prints the newest tool's own answer with --json", async () => {
    const request = { start: JANUARY_31, duration: "P1M", claim: { result: "2024-03-02T10:00:00Z" } };
    const answer = findTool("duration-application-check")?.execute(request);
    expect(await answerTo(`check ${JANUARY_31} P1M 2024-03-02T10:00:00Z`)).toEqual({ status: 1, ...answer });
  });

  it.each([
    ["2024-03-31T10:00:00Z P1M 2024-02-29T10:00:00Z", "--subtract"],
    [`${JANUARY_31} P1M 2024-03-02T10:00:00Z`, "--rollover overflow"],
    ["2024-01-31T00:30:00+02:00 P1M 2024-02-29T22:30:00Z", "--offset-policy utc"],
    [`${JANUARY_31} P1D 2024-02-01T11:00:00+01:00`, "--compare instant"],
    ["2026-10-24T02:30:00+02:00[Europe/Berlin] P1D 2026-10-25T02:30:00+01:00", "--disambiguation later"],
    ["2026-12-25T09:00:00Z P1D 2026-12-28T09:00:00Z", "--business-days"],
    ["2026-12-24T09:00:00Z P1D 2026-12-27T09:00:00Z", "--weekend Fri,saturday"],
    ["2026-12-24T09:00:00Z P1D 2026-12-27T09:00:00Z", "--weekend 5 --weekend 6"],
    ["2026-12-24T09:00:00Z P1D 2026-12-26T09:00:00Z", "--weekend none --holidays 2026-12-25"],
  ])("finds %s valid only with %s", async (claim, flags) => {
    const outcomes = await Promise.all([typed(`check ${claim}`), typed(`check ${flags} ${claim}`)]);
    expect(outcomes.map(({ status }) => status)).toEqual([1, 0]);
  });

  it("checks the step in between", async () => {
    const answer = await answerTo(`check ${JANUARY_31} P1MT1H 2024-02-29T11:00:00Z --calendar-result ${JANUARY_31}`);
    expect(answer).toMatchObject({ status: 1, reason: "calendar_instant_mismatch" });
  });
});

describe.concurrent("add and subtract", () => {
  it("show the result, its weekday and the days that were not counted", async () => {
    expect(await screenOf("add 2026-12-23T09:00:00Z P3D --holidays 2026-12-25")).toContain(`✓ 2026-12-29T09:00:00Z

  weekday   Tuesday
`);
    expect(await screenOf("subtract 2026-12-28T09:00:00Z P1D --holidays 2026-12-25")).toMatch(
      /^✓ 2026-12-24T09:00:00Z\n.*days off {2}Saturday, Sunday, 2026-12-25\n/s,
    );
  });

  it.each([
    [`add ${JANUARY_31} -P1D`, "2024-01-30T10:00:00Z"],
    [`add --rollover clamp ${JANUARY_31} -PT1H`, "2024-01-31T09:00:00Z"],
    [`subtract ${JANUARY_31} -P1D`, "2024-02-01T10:00:00Z"],
    ["subtract 2026-10-25T12:00:00+01:00 P1D --zone Europe/Berlin", "2026-10-24T12:00:00+02:00"],
  ])("%s is %s", async (line, result) => {
    expect(await answerTo(line)).toMatchObject({ status: 0, result });
  });

  it("name the flag that would give a result", async () => {
    expect(await screenOf(`add ${JANUARY_31} P1M --rollover reject`)).toMatch(
      /^✗ No result: day_overflow_rejected\n.*--rollover clamp .*\[1\]$/s,
    );
  });
});

describe.concurrent("between", () => {
  it("counts in the largest unit asked for", async () => {
    expect(await screenOf("between 2026-01-31T09:00:00Z 2026-03-02T17:30:00Z --largest-unit month")).toMatch(
      /^✓ P1M2DT8H30M\n\n {2}elapsed {2}30 days 8 hours 30 minutes\n/,
    );
  });

  it("tells a day of 23 hours from its elapsed time, also backwards", async () => {
    const screen = await screenOf("between 2026-03-29T22:00:00Z 2026-03-28T23:00:00Z --zone Europe/Berlin");
    expect(screen).toMatch(/^✓ -P1D\n\n {2}elapsed {2}23 hours, backwards\n {2}zone {5}Europe\/Berlin\n/);
  });

  it("counts working days", async () => {
    expect(await screenOf("between 2026-12-21T09:00:00Z 2026-12-28T09:00:00Z --holidays 2026-12-25")).toContain(
      "working days  4\n",
    );
  });
});

describe.concurrent("bad input", () => {
  it.each([
    [
      `check 2024-01-31T10:00 P1M ${JANUARY_31}`,
      'START: expected a time with an offset or a zone, but found "2024-01-31T10:00". Add Z',
    ],
    [`check ${JANUARY_31} P1M soon`, 'CLAIM: expected a date with its year, and perhaps a time, but found "soon"'],
    [`check ${JANUARY_31} P1M ${JANUARY_31} --calendar-result x`, "--calendar-result: expected"],
    [`add ${JANUARY_31} -15x`, 'DURATION: expected a duration, but found "-15x"'],
    [`add ${JANUARY_31} P1D --zone Berlin`, /^error: --zone: .* Did you mean "Europe\/Berlin"\?/],
    [`add ${JANUARY_31} P1M --rollover x`, "--rollover: expected one of clamp, overflow, reject"],
    [`add ${JANUARY_31} P1M --business-days`, /DURATION: .* leave out --business-days/],
    [`add ${JANUARY_31} P1D --holidays 2026-12-24,12/25`, '--holidays: expected a date, but found "12/25"'],
    [`add ${JANUARY_31} P1D --holidays offset_policy`, 'found "offset_policy"'],
    [`add ${JANUARY_31} P1D --weekend s`, /--weekend .* Expected days such as fri,sat/],
    ["add 2024-01-31 10:00:00Z P1D", "Put a value that holds a space in quotes."],
    [`between ${JANUARY_31} x`, "END: expected"],
    [`between ${JANUARY_31} ${JANUARY_31} --largest-unit x`, "--largest-unit: expected one of"],
    [`check ${JANUARY_31}`, "missing required argument 'DURATION'"],
  ])("%s names what was typed", async (line, message) => {
    const { stderr, ...rest } = await typed(line);
    expect(rest).toEqual({ status: 2, stdout: "" });
    expect(stderr).toMatch(message);
  });

  it("is the error of every door with --json", async () => {
    const error = { code: "invalid_input", field: "claim.result", message: expect.stringMatching(/^claim\.result: /) };
    expect(await answerTo(`check ${JANUARY_31} P1M soon`)).toEqual({ status: 2, error });
  });
});

describe.concurrent("deadlines", () => {
  it("names the holidays that it skipped, and credits their source", async () => {
    const screen = await screenOf("add 2026-11-25T17:00:00-05:00 PT4H --holidays US,2026-11-27 --hours 08:00-18:00");
    expect(screen).toContain("2026-11-30T11:00:00-05:00");
    expect(screen).toContain("Saturday, Sunday, 2026-11-26 (Thanksgiving Day), 2026-11-27");
    expect(screen).toMatch(/US, from date-holidays [\d.]+ \(CC BY-SA/);
  });

  it.each([
    ["add today P1M --anchor month_end --zone Asia/Tokyo", { result: "2026-04-30" }],
    ["add now P8D --zone America/New_York", { result: "2026-03-08T15:00:00-04:00" }],
    ["between today 2026-03-10 --zone Asia/Tokyo", { duration: "P9D" }],
  ])("%s", async (line, answer) => {
    expect(await answerTo(`${line} --now 2026-02-28T20:00:00Z`)).toMatchObject(answer);
  });
});

it.each([
  ["resolve", "last 2 business days", "2026-11-25T00:00:00"],
  ["find", "due in 1 working day", "2026-11-27T", "2026-11-25T12:00:00Z"],
])("%s counts with the same calendar", async (name, text, found, now = "2026-11-28T12:00:00Z") => {
  const { stdout } = await attime([name, text, "--holidays", "US", "--zone", "UTC", "--now", now, "--json"]);
  expect(stdout).toContain(found);
});
