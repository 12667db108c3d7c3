import { findPreset, PRESETS } from "@time/period-form/presets";
import { findTool, TOOLS } from "@time/tools";
import { describe, expect, it } from "vitest";
import { answerTo, screenOf } from "../../../test/shell.js";

const VERSIONS = TOOLS.map(({ manifest }) => `${manifest.id}@${manifest.version}`);

describe.concurrent("tools", () => {
  it("lists every version of every tool", async () => {
    expect((await screenOf("tools")).match(/^\S+@\S+$/gm)).toEqual(VERSIONS);
  });

  it.each(VERSIONS)("shows the contract of %s", async (name) => {
    const screen = await screenOf(`tools ${name}`);
    expect(screen).toMatch(new RegExp(`^${name}\n.*\nInput\n.*Required\\..*\nAnswer\n.*\\[0\\]$`, "s"));
    expect(screen).not.toMatch(/undefined|\[object/);
  });

  it("prints the newest manifest with --json", async () => {
    const { manifest } = findTool("duration-application-check", "2.0.0");
    expect(await answerTo("tools duration-application-check")).toEqual({ status: 0, ...manifest });
  });

  it("offers the versions that there are", async () => {
    expect(await screenOf("tools window-plan@9")).toMatch(/^error: ID: .*window-plan@1\.0\.0.*\n\[2\]$/);
  });
});

describe.concurrent("presets", () => {
  it("lists each on one line", async () => {
    const rows = (await screenOf("presets")).split("\n").map((line) => line.split(/ {2,}/));
    expect(rows.slice(0, PRESETS.length)).toEqual(PRESETS.map(({ name, description }) => [name, description]));
  });

  it("lists those of one vendor", async () => {
    const { presets } = await answerTo("presets cloudwatch");
    expect(presets.map(({ name }) => name)).toEqual(["cloudwatch.get_metric_data"]);
  });

  it("shows one's forms, options and source", async () => {
    expect(await screenOf("presets prometheus.query_range")).toMatch(
      /^prometheus\.query_range\n.*\n {2}\{"kind":"bounds".*\n {2}step .*\nSource\n.*\[0\]$/s,
    );
    expect(await answerTo("presets slack.search")).toEqual({ status: 0, ...findPreset("slack.search") });
  });

  it("suggests the nearest name", async () => {
    expect(await screenOf("presets slack.serch")).toMatch(/^error: NAME: .*Did you mean "slack\.search"\?\n\[2\]$/);
  });
});
