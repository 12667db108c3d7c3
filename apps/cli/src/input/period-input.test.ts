import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { LIMITS } from "@time/tools";
import { afterAll, expect, it } from "vitest";
import { CONTEXT, screenOf } from "../../test/shell.js";

const PERIOD = JSON.stringify({ argument: "range", spelling: "lookback" }, null, 2);
const CALL = '\n{"range":"90m"}\n';

const cwd = mkdtempSync(join(tmpdir(), "attime-periods-"));
afterAll(() => rmSync(cwd, { recursive: true }));

function convertWith(name: string, content: string | Buffer | undefined) {
  if (content !== undefined) writeFileSync(join(cwd, name), content);
  return screenOf(`convert 90m --period "${name}" ${CONTEXT}`, { cwd });
}

it.concurrent.each([
  ["clean.json", PERIOD],
  ["from notepad.JSON", `\uFEFF\r\n${PERIOD.replaceAll("\n", "\r\n")}\r\n\r\n`],
  ["powershell.json", Buffer.from(`\uFEFF${PERIOD}`, "utf16le")],
  ["no-extension", PERIOD],
  ["at-the-limit.json", PERIOD.padEnd(LIMITS.maxBodyBytes)],
])("reads the period in %s", async (name, content) => {
  expect(await convertWith(name, content)).toContain(CALL);
});

it("reads a period from standard input", async () => {
  expect(await screenOf(`convert 90m --period - ${CONTEXT}`, { input: `\uFEFF${PERIOD}` })).toContain(CALL);
});

it("takes a preset's name before a file of that name", async () => {
  expect(await convertWith("prometheus.query_range", PERIOD)).toContain('\n{"start":');
});

it.concurrent.each([
  ["missing.json", undefined, "no such file or directory"],
  [".", undefined, "directory"],
  ["empty.json", "\n", "It is empty."],
  ["commented.json", `// The log tool\n${PERIOD}`, "no comments"],
  ["comma.json", PERIOD.replace(/\n}$/, ",\n}"), "no comma after the last item"],
  ["over-the-limit.json", PERIOD.padEnd(LIMITS.maxBodyBytes + 1), `at most ${LIMITS.maxBodyBytes} bytes`],
])("says in one line why %s cannot be used", async (name, content, cause) => {
  const screen = await convertWith(name, content);
  expect(screen).toMatch(/^error: --period: .*\n\[2\]$/);
  expect(screen).toContain(`"${name}"`);
  expect(screen).toContain(cause);
});
