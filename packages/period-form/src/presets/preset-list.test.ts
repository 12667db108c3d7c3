import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { resolveWindow } from "@time/range/resolve";
import { expect, test } from "vitest";
import { planCalls } from "../index.js";
import { PRESETS, toPeriod } from "./index.js";

const PAGE = fileURLToPath(new URL("../../../../docs/presets.md", import.meta.url));
const TABLE = /^\| Preset .*\n(?:\|.*\n)*/m;
const CLOCK = { now: "2026-03-24T08:00:00Z", zone: "UTC" };

const code = (text: string) => `\`${text}\``;

const serverOf = (name: string) => name.slice(0, name.indexOf(".") + 1);

function cellsOf({ name, period, proof = "" }) {
  const { calls } = planCalls(resolveWindow("yesterday", CLOCK), toPeriod(name), CLOCK);
  const limits = [
    period.maxRange && `${period.maxRange} a call`,
    period.steps && `${period.steps.max} steps`,
    period.retention && `${period.retention} back`,
    period.horizon && `${period.horizon} ahead`,
  ];
  return [calls.map(({ values }) => code(JSON.stringify(values))).join(" "), limits.filter(Boolean).join(", "), proof];
}

/** The presets of one vendor share a row where nothing else in it differs. */
function rowsOf(presets) {
  const rows = new Map();
  for (const preset of presets) {
    const cells = cellsOf(preset);
    const key = serverOf(preset.name) + cells.join();
    const earlier = rows.get(key)?.[0];
    rows.set(key, [
      earlier ? `${earlier}, ${code(preset.name.slice(serverOf(preset.name).length - 1))}` : code(preset.name),
      ...cells,
    ]);
  }
  return [...rows.values()];
}

function markdownTable(header: string[], rows: string[][]): string {
  const line = (cells: string[]) => `| ${cells.join(" | ")} |\n`.replace(/ +/g, " ");
  return `${line(header)}|${"---|".repeat(header.length)}\n${rows.map(line).join("")}`;
}

test("the manual's table is current (to rewrite it, run this test with --update)", async () => {
  const page = readFileSync(PAGE, "utf8");
  const table = markdownTable(["Preset", "Arguments", "Limits", "Proof"], rowsOf(PRESETS));
  expect(page).toMatch(TABLE);
  await expect(page.replace(TABLE, () => table)).toMatchFileSnapshot(PAGE);
});
