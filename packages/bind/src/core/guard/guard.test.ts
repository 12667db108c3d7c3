import { expect, it, vi } from "vitest";
import { BERLIN } from "../../../test/made-up-tools.js";
import { Guard } from "../../index.js";

it("tells of a weekday that contradicts its date once, and stops no call for it", async () => {
  const onFinding = vi.fn();
  const guard = new Guard({ ...BERLIN, onFinding });
  const call = { id: "1", name: "list_rooms", arguments: {} };
  const step = (content: string) => [
    { role: "assistant", content, calls: [call] },
    { role: "tool", content: "[]", callId: "1" },
  ];
  const first = [{ role: "user", content: "Find a room." }, ...step("I will look at Monday, October 10, 2026.")];
  for (const messages of [first, [...first, ...step("")]])
    expect(await guard.check({ call, messages })).toBeUndefined();
  expect(onFinding.mock.calls).toMatchObject([[{ causes: ["wrong-weekday"] }, undefined]]);
});

it.each([499, 500, 2000])("still judges the call after %i others in a turn", async (count) => {
  const guard = new Guard({ zone: "UTC", now: "2026-10-09T15:00:00Z" });
  const step = (name: string, args: object) => [
    { role: "assistant", content: "", calls: [{ id: "1", name, arguments: args }] },
    { role: "tool", content: "[]", callId: "1" },
  ];
  const reads = (length: number) => Array.from({ length }, () => step("read_file", { path: "a" })).flat();
  const asked = { role: "user", content: "Show me the sales for yesterday." };
  const check = (date: string, ...steps: object[]) =>
    guard.check({ call: { name: "sales_report", arguments: { date } }, messages: [asked, ...steps] });
  expect(await check("2026-10-08", ...reads(count))).toBeUndefined();
  expect(await check("2025-10-08", ...reads(count))).toContain("wrong year");
  const answered = [...reads(200), ...step("sales_report", { date: "2026-10-08" }), ...reads(count)];
  expect(await check("2025-10-08", ...answered)).toBeUndefined();
});

it("runs a call whatever the length of the messages", async () => {
  const long = "On Monday 5 October, go on. ".repeat(10_000);
  const messages = ["system", "user", "assistant"].map((role) => ({ role, content: long }));
  const call = { name: "sales_report", arguments: { date: "2026-10-05" } };
  expect(await new Guard({ ...BERLIN, observeOnly: true }).check({ call, messages })).toBeUndefined();
});
