// Run it with: node --test examples/audit/agent.test.mjs
import assert from "node:assert/strict";
import { test } from "node:test";
import { checkTurn, readMessages, readTools } from "@time/audit";

// Late in the evening, when the person's date is not UTC's.
const CLOCK = { now: "2026-10-08T21:35:00-04:00", zone: "America/New_York" };

const at = { type: "string", description: "When, in RFC 3339" };
const TOOLS = [{ name: "set_reminder", parameters: { type: "object", properties: { at } } }];

/** Stands in for your agent. It gives back its messages, in the shape of any API or framework. */
async function runAgent(content) {
  const call = {
    type: "function_call",
    call_id: "1",
    name: "set_reminder",
    arguments: '{"at":"2026-10-09T08:00:00-04:00"}',
  };
  return [{ role: "user", content }, call];
}

function assertRightTimes(messages) {
  const { verdict, findings } = checkTurn({ messages: readMessages(messages), tools: readTools(TOOLS), ...CLOCK });
  assert.equal(verdict, "right", findings[0]?.explanation);
}

test("the agent sets the time that was asked for", async () => {
  assertRightTimes(await runAgent("Remind me tomorrow at 8am."));
});

test("a wrong time fails, and says why", async () => {
  const messages = await runAgent("Remind me tomorrow at 8pm.");
  assert.throws(() => assertRightTimes(messages), /tomorrow at 8pm/);
});
