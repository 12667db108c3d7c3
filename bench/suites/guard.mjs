import { ok } from "node:assert/strict";
import { guardTools } from "@time/bind/ai-sdk";
import { jsonSchema, tool } from "ai";
import { mapValues, median } from "../harness/race.mjs";
import { atMost, byContender } from "../harness/report.mjs";

const [MESSAGES, WARM_UP, ROUNDS] = [50, 300, 1000];
const DAYS = ["monday", "tuesday", "wednesday", "thursday", "friday"];
const instant = { type: "string", format: "date-time" };
const inputSchema = jsonSchema({
  type: "object",
  properties: { query: { type: "string" }, start: instant, end: instant },
});
const RIGHT = { start: "2026-10-08T14:00:00+02:00", end: "2026-10-08T16:00:00+02:00" };
const WRONG = { start: "2026-10-08T14:00:00Z", end: "2026-10-08T16:00:00Z" };

/** Every conversation has texts of its own, so that nothing is known from an earlier one. */
function conversation(id) {
  const earlier = Array.from({ length: 12 }, (_, turn) => {
    const call = { toolCallId: `${turn}`, toolName: "search_logs" };
    const rows = Array.from({ length: 5 }, (_, row) => ({
      at: `2026-10-0${row + 1}T09:1${row}:00Z`,
      text: `timeout ${id}`,
    }));
    return [
      { role: "user", content: `Did job ${id} fail last ${DAYS[turn % 5]} in the morning?` },
      { role: "assistant", content: [{ type: "tool-call", ...call, input: { query: `job ${id}`, ...RIGHT } }] },
      { role: "tool", content: [{ type: "tool-result", ...call, output: { type: "json", value: rows } }] },
      { role: "assistant", content: `Job ${id} timed out five times, and then recovered.` },
    ];
  });
  const asked = { role: "user", content: `And job ${id} yesterday from 2pm to 4pm?` };
  return [{ role: "system", content: "You look after our jobs." }, ...earlier.flat(), asked];
}

/** One request, and the 24 calls that the agent has made for it since. They are judged together. */
function longTurn(id) {
  const all = conversation(id);
  const steps = all.filter(({ role, content }) => role === "tool" || (role === "assistant" && Array.isArray(content)));
  return [all[0], all.at(-1), ...steps, ...steps];
}

async function timeCalls(times, expected, messagesOf = conversation) {
  const options = { zone: "Europe/Berlin", now: "2026-10-09T06:40:00Z" };
  const { search_logs } = guardTools({ search_logs: tool({ inputSchema, execute: () => "ran" }) }, options);
  const timesMs = [];
  for (let round = 0; round < WARM_UP + ROUNDS; round++) {
    const [input, context] = [
      { query: "job", ...times },
      { toolCallId: "last", messages: messagesOf(round) },
    ];
    ok(context.messages.length === MESSAGES);
    const startMs = performance.now();
    await search_logs.onInputAvailable({ input, ...context });
    const outcome = await (async () => search_logs.execute(input, context))().catch(() => "stopped");
    timesMs.push(performance.now() - startMs);
    ok(outcome === expected, `the call ${outcome}`);
  }
  return median(timesMs.slice(WARM_UP));
}

export async function measure() {
  const [right, wrong] = [await timeCalls(RIGHT, "ran"), await timeCalls(WRONG, "stopped")];
  const late = await timeCalls(RIGHT, "ran", longTurn);
  const columns = { "A right call (ms)": right, "A wrong call (ms)": wrong, "A turn's 25th call (ms)": late };
  return {
    targets: [atMost("The guard: a call in a conversation of 50 messages", Math.max(right, wrong, late), 1, " ms")],
    tables: [
      byContender(
        "The guard",
        mapValues(columns, (ms) => ({ "@time": ms })),
      ),
    ],
  };
}
