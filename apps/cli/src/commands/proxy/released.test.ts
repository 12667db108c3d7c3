// The files in test/proxy/released were made with the first release, and must keep opening as they are.
import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";
import { attime } from "../../../test/attime.js";
import { connect, METRICS_SERVER, SHORT_DAY, textsOf } from "../../../test/proxy/connect.js";

const released = (name: string) => fileURLToPath(new URL(`../../../test/proxy/released/${name}`, import.meta.url));

it.each([
  ["config.json", "span"],
  ["draft.json", "window"],
])("binds by %s, with no --app-zone for a tool in the person's zone", async (name, argument) => {
  const { client } = await connect(["--config", released(name), "--", ...METRICS_SERVER]);
  const result = await client.callTool({ name: "query_range", arguments: { [argument]: SHORT_DAY.window } });
  expect(Date.parse(JSON.parse(textsOf(result)[0] as string).end)).toBe(Date.parse(SHORT_DAY.sent.end));
});

it.each([[[]], [["--config", released("config.json")]]])(
  "passes a log with a split window, given %j",
  async (flags) => {
    const { status, stdout } = await attime(["run", "window-check", released("calls.jsonl"), ...flags]);
    const verdicts = stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).verdict);
    expect([status, verdicts]).toEqual([0, ["exact", "narrower", "narrower", "narrower", "exact", "exact"]]);
  },
);
