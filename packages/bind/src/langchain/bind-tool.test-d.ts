import type { ToolMessage } from "@langchain/core/messages";
import { tool } from "@langchain/core/tools";
import { createAgent, humanInTheLoopMiddleware } from "langchain";
import { expectTypeOf } from "vitest";
import { z } from "zod";
import { METRICS } from "../../test/made-up-tools.js";
import type { Turn } from "../index.js";
import { bindTool, bindTools, type CallContext, timeGuard } from "./index.js";

const own = tool(async ({ start }) => ({ points: [start] }), {
  name: "metrics",
  schema: z.object({ query: z.string(), start: z.number(), end: z.number() }),
});
const metrics = bindTool(own, { period: METRICS, turn: ({ context }: CallContext<{ turn: Turn }>) => context.turn });

expectTypeOf((await metrics.invoke({ query: "up", window: "1h" })).outputs).toEqualTypeOf<{ points: number[] }[]>();
expectTypeOf(await metrics.invoke({ type: "tool_call", id: "1", name: "metrics", args: {} })).toExtend<ToolMessage>();
// @ts-expect-error The tool's own arguments keep their types.
await metrics.invoke({ query: 1 });

const review = metrics.review({
  allowedDecisions: ["approve", "reject"],
  when(calls) {
    expectTypeOf(calls).toEqualTypeOf<{ query: string; start: number; end: number }[]>();
    return true;
  },
});
createAgent({
  model: "",
  tools: [metrics],
  middleware: [humanInTheLoopMiddleware({ interruptOn: { metrics: review } })],
});

createAgent({
  model: "",
  tools: [],
  middleware: [timeGuard({ zone: ({ context }: CallContext<Turn>) => context.zone })],
});

const snooze = tool(() => "", { name: "snooze", schema: z.object({ minutes: z.number() }) });
createAgent({ model: "", tools: bindTools([snooze], { turn: ({ context }: CallContext<Turn>) => context }) });
