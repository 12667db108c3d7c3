// Eight ordinary tools, which `bindTools` must protect with no declaration inside each framework's own loop.
import { describe, expect, it, vi } from "vitest";
import { z } from "zod";
import { BERLIN, METRICS, YESTERDAY_IN_BERLIN } from "./made-up-tools.js";

type Args = Record<string, unknown>;

/** A tool, as each framework's own is made from it. */
export interface PlainTool {
  name: string;
  schema: z.ZodObject;
  execute: (input: Args) => string;
}

/** Has a scripted model make one call of the bound tools, and gives the schemas that it saw and the result. */
export type CallOnce = (
  tools: PlainTool[],
  options: object,
  call: [string, Args],
) => Promise<{ schemas: Args[]; result: string }>;

const timestamp = z.string().describe("An ISO 8601 timestamp");
const epoch = z.number().describe("Unix seconds");
const SCHEMAS = {
  set_reminder: { text: z.string().optional(), when: timestamp },
  create_event: { start: timestamp, duration: z.number().int().describe("In minutes") },
  get_report: { month: z.string().describe("YYYY-MM") },
  snooze: { minutes: z.number().int().max(1440) },
  get_logs: { hours_back: z.number().int() },
  list_events: { days_ahead: z.number().int() },
  search_logs: { start: epoch, end: epoch },
  list_invoices: { created_after: timestamp.optional(), created_before: timestamp.optional() },
  send_mail: { to: z.string() },
};

export function describeInferred(callOnce: CallOnce) {
  async function call(name: string, args: Args, options: object = {}) {
    const execute = vi.fn((_: Args) => "ok");
    const tools = Object.entries(SCHEMAS).map(([key, shape]) => ({ name: key, schema: z.object(shape), execute }));
    const answer = await callOnce(tools, { turn: () => BERLIN, clock: () => BERLIN.now, ...options }, [name, args]);
    return { ...answer, received: execute.mock.calls.map(([input]) => input) };
  }

  describe("with no declarations", () => {
    it.each([
      ["set_reminder", "tomorrow at 3pm", { when: "2026-10-10T15:00:00+02:00" }, "Set: Saturday 2026-10-10 15:00"],
      ["create_event", "tomorrow 3-4pm", { start: "2026-10-10T15:00:00+02:00", duration: 60 }, "15:00 to 16:00"],
      ["get_report", "last month", { month: "2026-09" }, "2026-09-30"],
      ["snooze", "10am", { minutes: 80 }, "Set: Friday 2026-10-09 10:00"],
      ["get_logs", "last 2 days", { hours_back: 48 }, "Wednesday 2026-10-07 08:40"],
      ["list_events", "next 72 hours", { days_ahead: 3 }, "Monday 2026-10-12 08:40"],
      ["search_logs", "yesterday", YESTERDAY_IN_BERLIN, "all of Thursday"],
      ["list_invoices", "before 2026-10-01", { created_before: "2026-10-01T00:00:00+02:00" }, "before Thursday"],
    ])("%s takes %j, and its own arguments too", async (name, window, sent, told) => {
      for (const args of [{ window }, sent]) {
        const { received, result } = await call(name, args);
        expect([received, result]).toEqual([[sent], expect.stringContaining(told)]);
      }
    });

    it.each([
      ["set_reminder", { window: "tomorrow" }, "takes a time of day"],
      ["set_reminder", { window: "2026-10-25 02:30" }, "ask the user"],
      ["set_reminder", { window: "2027-03-28 02:30" }, "ask the user"],
      ["set_reminder", { text: "Call Ana" }, 'Name the time in "window"'],
      ["get_report", { window: "last week" }, "one whole month"],
      ["snooze", { window: "3 days" }, "up to 1440"],
      ["get_logs", { window: "yesterday" }, "ends now"],
    ])("%s is not called for %j", async (name, args, told) => {
      const { received, result } = await call(name, args);
      expect([received, result]).toEqual([[], expect.stringContaining(told)]);
    });

    it("leaves a call with no time, and a tool with none, untouched", async () => {
      expect(await call("list_invoices", {})).toMatchObject({ received: [{}], result: "ok" });
      const { schemas, ...answer } = await call("send_mail", { to: "ana" });
      expect(answer).toEqual({ received: [{ to: "ana" }], result: "ok" });
      const names = schemas.map(({ properties }) => Object.keys(properties as Args));
      expect([names[0], names.at(-1)]).toEqual([["text", "when", "window"], ["to"]]);
    });

    it("reads more only where a tool is said to read, and lets a declaration win", async () => {
      const [onCall, onInferred] = [vi.fn(), vi.fn()];
      const tools = { get_logs: { readsOnly: true }, search_logs: { period: METRICS }, snooze: false };
      const { received, result } = await call("get_logs", { window: "yesterday" }, { tools, onCall, onInferred });
      expect([received, result]).toEqual([[{ hours_back: 33 }], expect.stringMatching(/Read: .*more than was asked/)]);
      expect(onCall.mock.calls[0][0]).toMatchObject({ tool: "get_logs", receipt: { extra: [{}, {}] } });
      const inferred = new Set(onInferred.mock.calls.map(([{ tool }]) => tool));
      expect(Object.keys(SCHEMAS).filter((name) => !inferred.has(name))).toEqual([
        "snooze",
        "search_logs",
        "send_mail",
      ]);
      expect((await call("search_logs", { window: "last week" }, { tools })).result).toContain("takes 7 calls");
      await expect(call("snooze", {}, { tools: { snoze: false } })).rejects.toMatchObject({ field: "tools.snoze" });
    });
  });
}
