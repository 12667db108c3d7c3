import { findTool } from "@time/tools";
import { describe, expect, it } from "vitest";
import { answerTo, CONTEXT, screenOf, typed } from "../../../test/shell.js";

const ONE_DAY = { forms: [{ kind: "day", argument: "date", zone: { name: "Europe/Berlin" } }] };
const DAY_TOOL = `--period '${JSON.stringify(ONE_DAY)}' ${CONTEXT}`;
const LOOK_BACK = `--period '{"argument": "range", "spelling": "lookback", "direction": "past"}' ${CONTEXT}`;

describe.concurrent("resolve", () => {
  it("shows the window in words and as instants, with or without quotes", async () => {
    const screen = await screenOf(`resolve "yesterday 2-4pm" ${CONTEXT}`);
    expect(screen).toBe(`✓ Thursday 2026-10-08 14:00 to 16:00 (UTC+02:00, Europe/Berlin)

  from    2026-10-08T14:00:00+02:00
  to      2026-10-08T16:00:00+02:00 (not included)
  length  2 hours
  now     Friday 2026-10-09 17:40 (UTC+02:00, Europe/Berlin)
  zone    Europe/Berlin
[0]`);
    expect(await screenOf(`resolve yesterday 2-4pm ${CONTEXT}`)).toBe(screen);
  });

  it.each([
    ["-15m", "2026-10-09T17:25:00+02:00"],
    ['"this week" --week-start sunday', "2026-10-04T00:00:00+02:00"],
    [`'{"from": "2026-01-01T00:00:00Z", "to": "2026-01-02T00:00:00Z"}'`, "2026-01-01T00:00:00Z"],
  ])("starts %s at %s", async (window, from) => {
    expect(await answerTo(`resolve ${window} ${CONTEXT}`)).toMatchObject({ status: 0, range: { from } });
  });

  it("takes the machine's zone, and says so", async () => {
    const screen = await screenOf("resolve 2026-10-09", { env: { TZ: "Asia/Kolkata" } });
    expect(screen).toContain("from    2026-10-09T00:00:00+05:30\n");
    expect(screen).toContain("zone    Asia/Kolkata (this machine's; --zone sets another)\n");
  });

  it("asks for --zone when the machine names none", async () => {
    expect(await screenOf("resolve today", { env: { TZ: "Nowhere" } })).toMatch(/^error: --zone: .*\[2\]$/s);
  });

  it("takes the machine's clock in whole seconds", async () => {
    const before = Math.floor(Date.now() / 1000) * 1000;
    const { now } = await answerTo("resolve 1h");
    expect(now).toMatch(/:\d\dZ$/);
    expect(Date.parse(now)).toBeGreaterThanOrEqual(before);
    expect(Date.parse(now)).toBeLessThanOrEqual(Date.now());
  });
});

describe.concurrent("convert", () => {
  it("shows each call, and what is read beside what was asked", async () => {
    expect(
      await screenOf(`convert "yesterday 2pm..today 4pm" ${DAY_TOOL}`),
    ).toBe(`! 2 calls read the whole window, and more

{"date":"2026-10-08"}
{"date":"2026-10-09"}

  asked                ━━━━━━━━━━━━━━━━━━━━━━━━━━
  read   ══════════════━━━━━━━━━━╋━━━━━━━━━━━━━━━════════

  window  Thursday 2026-10-08 14:00 to Friday 2026-10-09 16:00 (UTC+02:00, Europe/Berlin)
═ extra   14 hours: Thursday 2026-10-08 00:00 to 14:00
═ extra   8 hours: Friday 2026-10-09 16:00 to Saturday 2026-10-10 00:00
  now     Friday 2026-10-09 17:40 (UTC+02:00, Europe/Berlin)
  zone    Europe/Berlin
[0]`);
  });

  it.each([
    [`yesterday ${DAY_TOOL}`, /^✓ 1 call reads exactly the window\n\n\{"date":"2026-10-08"\}\n/],
    [`today ${LOOK_BACK}`, /^! 1 call reads the window up to now\n.*━┄+\n.*┄ pending {2}6 hours/s],
    [`yesterday --single ${LOOK_BACK}`, /^! 1 call reads the whole window, and more\n\n\{"range":"2500m"\}.*═ extra/s],
    [`2026-08 --period '{"preset": "prometheus.query_range", "retention": "50d"}' ${CONTEXT}`, /^! .*\n.*oldest data/],
    [
      `today --period '{"wallZone": "app", "forms": [{"kind": "day", "argument": "d"}]}' --app-zone UTC ${CONTEXT}`,
      /\{"d":"2026-10-08"\}\n\{"d":"2026-10-09"\}\n.*app zone {2}UTC/s,
    ],
  ])("says how %s is covered", async (line, screen) => {
    expect(await typed(`convert ${line}`)).toEqual({ status: 0, stdout: expect.stringMatching(screen), stderr: "" });
  });

  it.each([
    ["window-plan", ""],
    ["window-convert", "--single"],
  ])("prints the answer of %s with --json %s", async (id, flag) => {
    const request = { window: "today", period: ONE_DAY, now: "2026-10-09T15:40:00Z", zone: "Europe/Berlin" };
    expect(await answerTo(`convert today ${flag} ${DAY_TOOL}`)).toEqual({
      status: 0,
      ...findTool(id)?.execute(request),
    });
  });

  it.each([
    ["2026-10 --single", "multi-day", "Or leave out --single."],
    ["2026-10 --max-calls 30", "over-max-range", "Or give --max-calls 31."],
    ["2026 --single", "multi-day", "Or leave out --single and give --max-calls 365."],
    ["0001-01..9000-12", "over-max-range", undefined],
  ])("refuses %s as %s, and names the flags that would serve", async (line, reason, wayOut) => {
    const screen = await screenOf(`convert ${line} ${DAY_TOOL}`);
    expect(screen).toMatch(new RegExp(`^✗ Refused: ${reason}\n.*\\[1\\]$`, "s"));
    expect(screen.replace(/\s+/g, " ").match(/Or .*?\./)?.[0]).toBe(wayOut);
  });
});

describe.concurrent("read-back", () => {
  it("shows the window that the tool would read", async () => {
    const args = `'{"query": "deploy after:2026-08-03 before:2026-08-06"}'`;
    expect(await screenOf(`read-back ${args} --period slack.search ${CONTEXT}`)).toMatch(
      /^✓ Reads Tuesday 2026-08-04 through Wednesday 2026-08-05\n\n {2}from {4}2026-08-03T22:00:00Z\n.*\[0\]$/s,
    );
  });

  it("says why arguments name no window", async () => {
    expect(await screenOf(`read-back '{"range": "20 min"}' ${LOOK_BACK}`)).toMatch(
      /^✗ No window: misspelled\n.*"20 min".*\[1\]$/s,
    );
  });

  it("takes the arguments from standard input", async () => {
    const answer = await answerTo(`read-back - ${LOOK_BACK}`, { input: '{"range": "1h"}' });
    expect(answer).toMatchObject({ status: 0, range: { from: "2026-10-09T14:40:00Z" } });
  });
});

describe.concurrent("check-call", () => {
  it("shows what is missed, why, and the whole call to send, once", async () => {
    const call = `'{"query": "deploy after:2026-08-03"}' --window "since 2026-08-03" --period slack.search`;
    const screen = await screenOf(`check-call ${call} ${CONTEXT}`);
    expect(screen).toMatch(/^✗ Narrower: .*\n {2}read {3}··━+\n.*\n· missing {2}1 day: .*\n {2}cause {4}start-edge\n/s);
    expect(screen.slice(screen.indexOf("Send"))).toBe('Send instead\n{"query":"deploy after:2026-08-02"}\n[1]');
  });

  it.each([
    [`'{"range": "15m"}' --window -15m ${LOOK_BACK}`, "✓ Exact", 0],
    [`'{"range": "20m"}' --window -15m ${LOOK_BACK}`, "✗ Wider", 1],
    [`'{"range": "20m"}' --window -15m --tolerance 5m ${LOOK_BACK}`, "✓ Exact", 0],
    [`'{"date": "2026-10-06"}' --window 2026-10-06..2026-10-07 ${DAY_TOOL}`, "! Narrower", 1],
    [`'{"date": "2025-10-06"}' --window 2026-10-06 ${DAY_TOOL}`, "✗ Disjoint", 1],
    [`'{"date": "10/06"}' --window 2026-10-06 ${DAY_TOOL}`, "✗ Unreadable", 1],
    [`{} --window today ${DAY_TOOL}`, "✗ Absent", 1],
  ])("judges %s as %s", async (line, verdict, status) => {
    const outcome = await typed(`check-call ${line}`);
    expect([outcome.stdout.split(":")[0], outcome.status]).toEqual([verdict, status]);
  });

  it("explains a call by the days off that were given", async () => {
    const window = '--window "last 2 business days" --holidays 2026-10-07';
    const screen = await screenOf(`check-call '{"date": "2026-09-01"}' ${window} ${DAY_TOOL}`);
    expect(screen.replace(/\s+/g, " ")).toContain("instead of Tuesday 2026-10-06 through Thursday 2026-10-08");
  });

  it.each(["convert monday", `check-call '{"range": "1h"}' --window monday`])(
    "%s looks back for a tool of the past",
    async (line) => {
      expect(await screenOf(`${line} ${LOOK_BACK}`)).toMatch(/window +One calendar day: all of Monday 2026-10-05/);
    },
  );

  it("shows control codes in a call as text", async () => {
    const call = String.raw`'{"date": "\u009b2J", "note": "\u001b[2J\u202e"}'`;
    const { stdout } = await typed(`check-call ${call} --window today ${DAY_TOOL}`);
    expect(stdout).toContain(String.raw`"note":"\u001b[2J\u202e"`);
    expect(stdout.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\p{Bidi_Control}]/u);
  });
});

it.concurrent.each([
  [`resolve yesturday ${CONTEXT}`, /^error: WINDOW: .* Did you mean "yesterday"\?/],
  ["resolve today --now 2026", "--now: expected an RFC 3339 timestamp"],
  ["resolve today --zone -05:00", '--zone: expected an IANA time zone, but found "-05:00"'],
  ["resolve today --week-start friday", "--week-start: expected one of monday, sunday, saturday"],
  ["convert today", "required option '--period <period>'"],
  ["convert today --period promethus", /^error: --period: .* Did you mean "prometheus.query_range"\?/],
  [`convert today --period '{"forms": [{"kind": "x"}]}'`, "--period, at forms.0.kind: expected one of"],
  [`convert today ${DAY_TOOL} --max-calls 0`, /--max-calls.* from 1 to 1000/],
  [`convert today ${DAY_TOOL} --max-calls 5 --single`, /--max-calls.* cannot be used with .*--single/],
  [`read-back {range:1h} ${LOOK_BACK}`, /^error: ARGS: expected valid JSON.* need double quotes/],
  [`read-back [] ${LOOK_BACK}`, "ARGS: expected an object"],
  [`check-call {} --window soon ${LOOK_BACK}`, "--window: expected a time window"],
  [`check-call {} --window 1h --tolerance x ${LOOK_BACK}`, "--tolerance: expected a compact length"],
])("%s is bad input, named as it was typed", async (line, message) => {
  const { stderr, ...rest } = await typed(line);
  expect(rest).toEqual({ status: 2, stdout: "" });
  expect(stderr).toMatch(message);
});
