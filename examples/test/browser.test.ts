import { readFileSync } from "node:fs";
import { createContext, runInContext } from "node:vm";
import { build } from "esbuild";
import { expect, it } from "vitest";

/** Every entry of a package that holds code. */
function entriesOf(name: string): string[] {
  const { exports } = JSON.parse(readFileSync(new URL(`../../packages/${name}/package.json`, import.meta.url), "utf8"));
  return Object.keys(exports).flatMap((key) => (key.endsWith(".json") ? [] : `@time/${name}${key.slice(1)}`));
}

const ENTRIES = [
  ...["instant", "duration", "zone", "range", "period-form", "claim-check", "audit"].flatMap(entriesOf),
  "@time/bind",
  // Holiday data is loaded through Node.
].filter((entry) => !entry.endsWith("/holidays"));

/** Runs in the bare realm, from its source text. */
function useEveryLayer(time) {
  const { bindCall, bindSchema } = time["@time/bind"];
  const binding = {
    period: { forms: [{ kind: "day", argument: "date", zone: { argument: "tz" } }] },
    safeToRepeat: true,
  };
  const turn = { now: "2026-10-26T09:00:00Z", zone: "Europe/Berlin" };
  const run = bindCall({ window: "last saturday to yesterday" }, binding, turn);
  const claim = {
    start: "2024-01-31T10:00:00Z",
    duration: "P1M",
    direction: "add",
    offset_policy: "keep_start_offset",
    rollover: "clamp",
    claim: { result: "2024-02-29T10:00:00Z" },
  };
  return JSON.stringify({
    shown: Object.keys(bindSchema({ properties: { date: {}, tz: {} } }, binding).properties),
    days: run.calls.map(({ date }) => date),
    read: run.receipt.read,
    guarded: bindCall(
      { date: "2025-10-25", tz: turn.zone },
      { ...binding, mode: "guard", onMismatch: "refuse" },
      { ...turn, window: "yesterday" },
    ).reason,
    refused: bindCall({ window: "lately" }, binding, turn).reason,
    preset: time["@time/period-form/presets"].PRESETS.length > 0,
    valid: time["@time/claim-check/v1"].checkDurationApplication(claim).valid,
  });
}

it("bundles the built packages for a browser, and runs them with only the language's own globals", async () => {
  const contents = ENTRIES.map((entry) => `export * as "${entry}" from "${entry}";`).join("\n");
  // With no tsconfig, imports lead to what ships. A `node:` import fails the build.
  const { outputFiles, warnings } = await build({
    stdin: { contents, resolveDir: import.meta.dirname },
    tsconfigRaw: {},
    bundle: true,
    platform: "browser",
    globalName: "time",
    write: false,
    // It drops the bare imports between chunks, as `sideEffects: false` allows.
    logOverride: { "ignored-bare-import": "silent" },
  });
  expect(warnings).toEqual([]);

  const realm = createContext({}, { codeGeneration: { strings: false } });
  expect(runInContext("typeof process + typeof Buffer + typeof require", realm)).toBe("undefined".repeat(3));
  expect(JSON.parse(runInContext(`${outputFiles[0].text}; (${useEveryLayer})(time)`, realm))).toEqual({
    shown: ["window"],
    days: ["2026-10-24", "2026-10-25"],
    read: { from: "2026-10-23T22:00:00Z", to: "2026-10-25T23:00:00Z" },
    guarded: "mismatch",
    refused: "unreadable",
    preset: true,
    valid: true,
  });
});
