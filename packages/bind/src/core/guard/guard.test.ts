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
