// Sentry's own MCP server, behind the README's proxy command, over a stand-in for Sentry's API.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { applyValues, planCalls } from "@time/period-form";
import { toPeriod } from "@time/period-form/presets";
import { resolveWindow } from "@time/range/resolve";
import { afterAll, expect, it } from "vitest";
import { NS, nanosOf } from "../../../../../packages/period-form/test/arbitraries.js";
import { RECENT_WINDOWS, recordsFor } from "../../../../../packages/period-form/test/proofs/proof.js";
import { sentry, serveJson } from "../../../../../packages/period-form/test/proofs/stand-ins.js";
import { connect, proxyArgs, textsOf } from "../../../test/proxy/connect.js";

const ROOT = join(import.meta.dirname, "../../../../..");
// `.ci/run` installs both. The server needs Node 22.
const NODE = process.env.NEWER_NODE ?? process.execPath;
const SERVER = join(process.env.SENTRY_MCP_PREFIX ?? join(ROOT, ".tools/sentry-mcp"), "node_modules/.bin/sentry-mcp");
const FLAGS = ["--preset", "sentry", "--"];

const records = recordsFor(NS.s, RECENT_WINDOWS);
const isoOf = (time) => new Date(Number(time / NS.ms)).toISOString();
const labelOf = (time) => `record-${time}`;
const within = (range, [from, to] = nanosOf(range)) => records.filter((time) => time >= from && time < to).map(labelOf);
const labelsIn = (result) => [...new Set(JSON.stringify(result).match(/record-\d+/g))].sort();

const issueAt = (time) => ({
  ...{ id: "1", shortId: "APP-1", title: labelOf(time), status: "unresolved", culprit: null, count: 1, userCount: 1 },
  ...{
    firstSeen: isoOf(time),
    lastSeen: isoOf(time),
    permalink: "http://localhost/",
    project: { id: "1", slug: "app", name: "app" },
  },
});

function answer(path, parameters) {
  if (path.endsWith("/monitors/nightly/")) return { slug: "nightly" };
  if (path.endsWith("/validate/"))
    return {
      valid: true,
      projects: [],
      dataset: [],
      environment: [],
      field: [],
      orderby: [],
      query: { valid: true, error: null, fields: [] },
    };
  const found = records.filter(sentry(parameters));
  if (path.endsWith("/issues/")) return found.map(issueAt);
  if (path.endsWith("/checkins/"))
    return found.map((time) => ({ environment: labelOf(time), dateCreated: isoOf(time) }));
  return { data: found.map((time) => ({ title: labelOf(time) })), meta: { fields: { title: "string" } } };
}

const api = await serveJson(answer);
afterAll(api.stop);

async function open() {
  const { client } = await connect(
    [...FLAGS, NODE, SERVER, `--host=${api.host}`, "--insecure-http"],
    {},
    { SENTRY_ACCESS_TOKEN: "test" },
  );
  return (name, args) => client.callTool({ name, arguments: args });
}

it("is the command that the README shows", () => {
  expect(readFileSync(join(ROOT, "README.md"), "utf8")).toContain(
    proxyArgs(...FLAGS, "npx", "@sentry/mcp-server").join(" "),
  );
});

it("reads all of yesterday with a look-back, and the receipt says what else", async () => {
  const call = await open();
  for (const [name, more] of [
    ["search_issues", {}],
    ["search_events", { fields: ["title"], sort: "title" }],
  ]) {
    const result = await call(name, { organizationSlug: "org", query: "level:error", window: "yesterday", ...more });
    expect(result.isError, textsOf(result).join()).toBeFalsy();
    const { asked, read, missing } = result._meta["attime/receipt"];
    expect(missing).toEqual([]);
    expect(labelsIn(result)).toEqual(expect.arrayContaining(within(asked)));
    // The API counts back from its own clock, a moment after the proxy's.
    const isClear = (label) => BigInt(label.slice("record-".length)) > nanosOf(read)[0] + NS.m;
    expect(labelsIn(result).filter(isClear)).toEqual(within(read).filter(isClear));
    expect(within(read)).toEqual(expect.arrayContaining(labelsIn(result)));
  }
  expect((await call("search_issues", { organizationSlug: "org" })).isError).toBeFalsy();
});

it("gets just a window's check-ins with the bounds that the preset writes", async () => {
  const call = await open();
  const period = toPeriod("sentry-mcp.get_monitor_details");
  // The server shows ten check-ins, so the windows are short.
  for (const zone of ["Europe/Berlin", "Asia/Kathmandu"]) {
    const context = { now: new Date().toISOString(), zone };
    const window = resolveWindow("yesterday 2-4pm", context);
    const base = { organizationSlug: "org", monitorSlug: "nightly", includeStats: false, period: "1h" };
    const args = applyValues(base, planCalls(window, period, context).calls[0].values, period);
    const result = await call("execute_sentry_tool", { name: "get_monitor_details", arguments: args });
    expect(labelsIn(result), textsOf(result).join()).toEqual(within(window.range));
  }
});
