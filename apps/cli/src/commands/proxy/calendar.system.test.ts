// The proxy with no config, on the tools that @cocal/google-calendar-mcp lists. That server is asked only for its list,
// and a stand-in that repeats its arguments gets the calls.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { Temporal } from "temporal-polyfill";
import { afterAll, beforeAll, expect, it } from "vitest";
import { attime } from "../../../test/attime.js";
import { connect, textsOf } from "../../../test/proxy/connect.js";

const folder = mkdtempSync(join(tmpdir(), "attime-calendar-"));
const RECORDER = fileURLToPath(new URL("../../../test/proxy/recording-server.mjs", import.meta.url));
const STAND_IN = ["--", process.execPath, RECORDER, join(folder, "tools.json")];
const timeZone = "Europe/Berlin";

beforeAll(async () => {
  const server = process.env.CALENDAR_MCP;
  if (!server) throw new Error("Set CALENDAR_MCP to build/index.js of @cocal/google-calendar-mcp.");
  // It starts only with a file of keys. These are of no account, and in this folder it finds no token.
  const keys = join(folder, "keys.json");
  writeFileSync(
    keys,
    '{"installed": {"client_id": "none", "client_secret": "none", "redirect_uris": ["http://localhost"]}}',
  );
  const env = { HOME: folder, NODE_ENV: "test", GOOGLE_OAUTH_CREDENTIALS: keys };
  const client = new Client({ name: "test", version: "1.0.0" });
  await client.connect(new StdioClientTransport({ command: process.execPath, args: [server], env }));
  writeFileSync(join(folder, "tools.json"), JSON.stringify((await client.listTools()).tools));
  await client.close();
});
afterAll(() => rmSync(folder, { recursive: true }));

it.each(["no config", "the config of --suggest"])("makes, renames and lists events, with %s", async (how) => {
  const config = how === "no config" ? [] : ["--config", (await attime(["proxy", "--suggest", ...STAND_IN])).stdout];
  const { client } = await connect([...config, ...STAND_IN]);
  async function call(name: string, args: object) {
    const [sent, ...receipt] = textsOf(await client.callTool({ name, arguments: { calendarId: "primary", ...args } }));
    const { calendarId, ...rest } = JSON.parse(sent);
    return [rest, ...receipt];
  }
  const today = Temporal.Now.plainDateISO(timeZone);
  const at = (plainTime: string) =>
    today.add({ days: 1 }).toZonedDateTime({ timeZone, plainTime }).toString({ timeZoneName: "never" });

  expect(await call("create-event", { summary: "Tea", window: "tomorrow at 3pm for 30 minutes" })).toEqual([
    { summary: "Tea", start: at("15:00"), end: at("15:30"), timeZone },
    expect.stringMatching(/Set: \w+day [\d-]+ 15:00 to 15:30/),
  ]);
  expect((await call("create-event", { summary: "Trip", window: "tomorrow" }))[0]).toMatchObject({
    start: `${today.add({ days: 1 })}`,
    end: `${today.add({ days: 2 })}`,
  });
  expect(await call("update-event", { eventId: "1", summary: "Coffee" })).toEqual([
    { eventId: "1", summary: "Coffee" },
  ]);

  const monday = today.subtract({ days: today.dayOfWeek - 1 });
  expect(await call("list-events", { window: "this week" })).toEqual([
    { timeMin: `${monday}T00:00:00`, timeMax: `${monday.add({ weeks: 1 })}T00:00:00`, timeZone },
    expect.stringContaining(`Read: Monday ${monday} through Sunday`),
  ]);
});
