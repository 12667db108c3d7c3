import { describe, expect, it } from "vitest";
import { CONTEXT, screenOf } from "../../../test/shell.js";

const at = { type: "string", format: "date-time" };
const REMIND = { name: "remind", inputSchema: { properties: { at } } };
const BOOK = { name: "book", inputSchema: { properties: { time: { description: "YYYY-MM-DD HH:mm" } } } };
const periodOf = (value: object) => `--period '${JSON.stringify(value)}' ${CONTEXT}`;

describe.concurrent("a tool with one time", () => {
  it("is inferred, with what is left and why", async () => {
    expect(await screenOf(`infer '${JSON.stringify({ tools: [REMIND, BOOK, { name: "ping" }] })}'`)).toBe(`remind
  at  point, datetime
  {"kind":"point","argument":"at","as":"iso","precision":"s","prefer":"future"}

book
! time  point, YYYY-MM-DD HH:mm; unknown: zone
        left to the model: its schema does not say which zone its clock times are in

Tools with time arguments: 2 of 3.
[0]`);
  });

  it("is written to, from its schema or its declaration", async () => {
    const screen = await screenOf(`convert tomorrow at 3pm ${periodOf(REMIND)}`);
    expect(screen).toContain(
      '✓ Exact: Saturday 2026-10-10 15:00 (UTC+02:00, Europe/Berlin)\n\n{"at":"2026-10-10T15:00:00+02:00"}',
    );
    expect(await screenOf(`convert tomorrow at 3pm ${periodOf({ kind: "point", argument: "at", as: "iso" })}`)).toBe(
      screen,
    );
    expect(await screenOf(`convert tomorrow ${periodOf(REMIND)}`)).toMatch(/^✗ Refused: needs-clock.*\[1\]$/s);
  });

  it.each([
    { name: "remind", input_schema: REMIND.inputSchema },
    { type: "function", name: "remind", parameters: REMIND.inputSchema },
    { type: "function", function: { name: "remind", parameters: REMIND.inputSchema } },
    { tools: [REMIND] },
    REMIND.inputSchema,
  ])("is taken in each shape that infer takes: %j", async (tool) => {
    expect(await screenOf(`convert tomorrow at 3pm ${periodOf(tool)}`)).toContain('{"at":"2026-10-10T15:00:00+02:00"}');
  });

  it("is not picked from several, nor taken for a misspelt period", async () => {
    expect(await screenOf(`convert 3pm ${periodOf([REMIND, BOOK])}`)).toMatch(/--period: expected one tool.*\[2\]$/s);
    expect(await screenOf(`convert 3pm ${periodOf({ name: "slack.search" })}`)).toMatch(/^error: --period, at name/);
  });

  it("is not written to on a guess", async () => {
    expect(await screenOf(`convert tomorrow at 3pm ${periodOf(BOOK)}`)).toMatch(/--period.*which zone.*\[2\]$/s);
  });

  it.each([
    ["--tolerance", `check-call {} --window "tomorrow at 3pm" --tolerance 1m`],
    ["--single", "convert tomorrow at 3pm --single"],
    ["--max-calls", "convert tomorrow at 3pm --max-calls 2"],
  ])("has no use for %s", async (flag, line) => {
    expect(await screenOf(`${line} ${periodOf(REMIND)}`)).toBe(
      `error: ${flag}: expected a --period that takes a window, but found "one time". Leave ${flag} out.\n[2]`,
    );
  });

  it("is read back and checked", async () => {
    const args = `'{"at": "2026-10-10T15:00:00Z"}'`;
    expect(await screenOf(`read-back ${args} ${periodOf(REMIND)}`)).toContain("Names Saturday 2026-10-10 17:00");
    expect(await screenOf(`check-call ${args} --window "tomorrow at 3pm" ${periodOf(REMIND)}`)).toMatch(
      /zone-dropped.*Send instead\n\{"at":"2026-10-10T15:00:00\+02:00"\}\n\[1\]$/s,
    );
  });
});
