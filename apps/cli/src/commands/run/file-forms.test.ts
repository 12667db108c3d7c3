import { LIMITS } from "@time/tools";
import { describe, expect, it } from "vitest";
import { answer, toolOf } from "../../../../../packages/tools/test/answer.js";
import { CHECK, type Json, jsonLines, run, toTable } from "../../../test/run.js";

const REQUESTS = [
  { start: "2024-01-31T10:00:00Z", duration: "P1M", claim: { result: "2024-02-29T10:00:00Z" } },
  { start: "2024-01-31T10:00:00Z", duration: "-PT1.5H", claim: { result: "2024-01-31T11:30:00Z" } },
  { start: "2026-03-07T12:00:00-05:00", duration: "P1D", zone: "America/New_York", claim: { result: "2026-03-08" } },
].map((request, index) => (index === 2 ? { ...request, compare: "date" } : request));
const ANSWERS = REQUESTS.map((request) => answer(toolOf(CHECK), request));
const [FIRST, SECOND, THIRD] = ANSWERS;

const LINES = jsonLines(REQUESTS);
const CSV = toTable(REQUESTS);
const withHeader = (change: (header: string) => string) => CSV.replace(/.*/, change);
const eachLine = (text: string, change: (line: string, index: number) => string) =>
  text.split("\n").map(change).join("\n");

const FORMS = {
  "JSON Lines": LINES,
  "a JSON list on one line": JSON.stringify(REQUESTS),
  "a JSON list, indented by spaces": JSON.stringify(REQUESTS, null, 2),
  "a JSON list, indented by tabs": JSON.stringify(REQUESTS, null, "\t"),
  "a JSON list, not indented": JSON.stringify(REQUESTS, null, 1).replace(/^ +/gm, ""),
  "a JSON list with a row on each line": `[\n${LINES.trim().replaceAll("\n", ",\n")}\n]`,
  "indented objects in a row": REQUESTS.map((request) => JSON.stringify(request, null, 4)).join("\n"),
  CSV,
  TSV: toTable(REQUESTS, { delimiter: "\t" }),
  semicolons: toTable(REQUESTS, { delimiter: ";" }),
  "a sep= line": `sep=;\n${toTable(REQUESTS, { delimiter: ";" })}`,
  "every cell quoted": toTable(REQUESTS, { quotes: true }),
  "spaces after commas": CSV.replaceAll(",", ", "),
  "spaces around quoted cells": toTable(REQUESTS, { quotes: true }).replaceAll(",", " , "),
  "timestamps from a data frame": CSV.replace(/(\d)T(\d)/g, "$1 $2"),
  "timestamps from a database": CSV.replaceAll("T10:00:00Z", " 10:00:00 UTC").replace(
    "T12:00:00-05:00",
    " 12:00:00-05",
  ),
  "a title": `"Claims, October",,,,\nExported 2026-10-09\n,,,,\n${CSV}`,
  "a title in brackets": `[Draft] Claims\n${CSV}`,
  "a title that is a field's name": `Duration\n${CSV}`,
  "rows of empty cells": `${CSV.replaceAll("\n", "\n,,,,\n")}\n,,,,`,
  "the header met again": CSV.replace(/(.*\n)(.*\n)/, "$1$2$1"),
  "headers in capitals": withHeader((header) => header.toUpperCase()),
  "headers with spaces": withHeader((header) => ` ${header.replace("claim.result", "Claim Result")} `),
  "headers with underscores": withHeader((header) => header.replace(".", "_")),
  "an index column and an empty one": eachLine(CSV, (line, index) => `${index || ""},${line},`),
  "a column of notes on several lines": eachLine(CSV, (line, index) => `${line},${index ? '"a,\n""b"""' : "notes"}`),
};

const SAVINGS: Record<string, (text: string) => string> = {
  "as it is": (text) => text,
  "with a byte-order mark, CRLF and blank lines": (text) => `\uFEFF\n${text}\n\n  \n`.replaceAll("\n", "\r\n"),
};

describe.each(Object.entries(SAVINGS))("one batch, saved %s", (_saving, save) => {
  it.each(Object.entries(FORMS))("gives the same answers as %s", async (_form, text) => {
    const { answers, status } = await run([CHECK], save(text));
    expect(answers).toEqual(ANSWERS);
    expect(status).toBe(1);
  });
});

it("reads lines that end in CR alone", async () => {
  expect((await run([CHECK], CSV.replaceAll("\n", "\r"))).answers).toEqual(ANSWERS);
});

it("reads one indented object", async () => {
  expect((await run([CHECK], JSON.stringify(REQUESTS[0], null, 2))).answers).toEqual([FIRST]);
});

it("does not take words in a JSON list for a header", async () => {
  const { answers } = await run([CHECK, "--keep", "note"], JSON.stringify([{ ...REQUESTS[0], note: "a,start,b" }]));
  expect(answers).toEqual([{ note: "a,start,b", ...FIRST }]);
});

const refused = (line: number, message: string): Json => ({
  line,
  error: { code: "invalid_input", field: "request", message: expect.stringContaining(message) },
});
const [HEADER, ...CELLS] = CSV.split("\n");
const [A, B, C] = LINES.split("\n");

describe("a bad row gets an error in its place", () => {
  it.each<[string, string, unknown[]]>([
    ["a cut line", `${A}\n{"start": "20\n${C}`, [FIRST, refused(2, "expected JSON"), THIRD]],
    ["a cut first line", `${A?.slice(20)}\n${B}\n${C}`, [refused(1, "expected JSON"), SECOND, THIRD]],
    ["an unfinished first line", `${A?.slice(0, 20)}\n${B}\n${C}`, [refused(1, "expected JSON"), SECOND, THIRD]],
    ["a line of prose", `${A}\nstarting worker\n${C}`, [FIRST, refused(2, "expected JSON"), THIRD]],
    ["no object", `[\n${A},\nnull,\n${C}\n]`, [FIRST, refused(3, "an object"), THIRD]],
    ["an unclosed object", `[\n${A},\n${B?.slice(0, -1)},\n${C}\n]`, [FIRST, refused(3, "expected JSON"), THIRD]],
    ["an unclosed list", `[\n${A},\n${B}`, [FIRST, SECOND, refused(3, "a ] to close")]],
    ["an unclosed quote", CSV.replace("-PT1.5H", '"-PT1.5H'), [FIRST, refused(3, "closing quote"), THIRD]],
    ["too many cells", CSV.replace(`${CELLS[1]}`, "$&,x"), [FIRST, refused(3, "5 cells"), THIRD]],
  ])("%s", async (_fault, text, expected) => {
    const { answers, status } = await run([CHECK], text);
    expect(answers).toEqual(expected);
    expect(status).toBe(2);
  });

  it("bytes that are no text", async () => {
    const bytes = Buffer.concat([Buffer.from(`${A}\n`), Buffer.from([0xff, 0, 0xc3]), Buffer.from(`\n${C}`)]);
    expect((await run([CHECK], bytes)).answers).toEqual([FIRST, refused(2, "expected JSON"), THIRD]);
  });
});

describe("a row as long as the limit is answered, and a longer one refused in its place", () => {
  const json = (size: number) => `${A?.slice(0, -1).padEnd(size - 1)}}`;
  const cells = (size: number) => `${`${CELLS[0]},`.padEnd(size, "x")}`;
  const quoted = (size: number) => `${`${CELLS[0]},"x\n`.padEnd(size - 1, "x")}"`;

  it.each<[string, (size: number) => string, number]>([
    ["JSON Lines", (size) => `${B}\n${json(size)}\n${C}`, 2],
    ["a JSON list", (size) => `[${B},\n${json(size)},${C}]`, 2],
    ["CSV", (size) => `${HEADER},notes\n${CELLS[1]}\n${cells(size)}\n${CELLS[2]}`, 3],
  ])("%s", async (_form, textOf, line) => {
    expect((await run([CHECK], textOf(LIMITS.maxLineChars))).answers).toEqual([SECOND, FIRST, THIRD]);
    const { answers } = await run([CHECK], textOf(LIMITS.maxLineChars + 1));
    expect(answers).toEqual([SECOND, refused(line, `at most ${LIMITS.maxLineChars}`), THIRD]);
  });

  it("a quoted cell of several lines", async () => {
    const textOf = (size: number) => `${HEADER},notes\n${quoted(size)}\n${CELLS[2]}`;
    expect((await run([CHECK], textOf(LIMITS.maxLineChars))).answers).toEqual([FIRST, THIRD]);
    const { answers } = await run([CHECK], textOf(LIMITS.maxLineChars + 1));
    expect([answers[0], answers.at(-1)]).toEqual([refused(2, `within ${LIMITS.maxLineChars}`), THIRD]);
  });

  it("a first line far past it", async () => {
    const { answers } = await run([CHECK], `${json(3 * LIMITS.maxLineChars)}\n${B}\n${C}`);
    expect(answers).toEqual([refused(1, "at most"), SECOND, THIRD]);
  });
});

it("finds a header on line 50, and not on line 51", async () => {
  expect((await run([CHECK], "A note, here\n".repeat(49) + CSV)).answers).toEqual(ANSWERS);
  expect(await run([CHECK], "A note, here\n".repeat(50) + CSV)).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining("first 50 lines"),
  });
});

it.each<[string, string | Uint8Array, string]>([
  ["has no header", CELLS.join("\n"), "Name the columns start, duration, claim"],
  ["has two columns for a field", withHeader((header) => `${header},Start`), '"start" names it too'],
  ["is a workbook", Buffer.from("PK\x03\x04\x14\0\x06\0"), "Export it as CSV"],
])("names the cause when a file %s", async (_fault, input, message) => {
  expect(await run([CHECK], input)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
});
