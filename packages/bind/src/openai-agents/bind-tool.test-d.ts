import { Agent, RunContext } from "@openai/agents";
import { expectTypeOf } from "vitest";
import { z } from "zod";
import { BERLIN, METRICS } from "../../test/made-up-tools.js";
import type { Turn } from "../index.js";
import { type Answer, bindTool, bindTools, guardAgent, type SchemaAnswer } from "./index.js";

type Session = { turn: Turn };
const parameters = z.object({ query: z.string(), start: z.number(), end: z.number() });
const described = { name: "metrics", description: "", parameters };

const metrics = bindTool(
  {
    ...described,
    execute: (input) => expectTypeOf(input).toEqualTypeOf<z.infer<typeof parameters>>(),
    needsApproval: async (_, { start }) => expectTypeOf(start).toEqualTypeOf<number>(),
  },
  { period: METRICS, turn: ({ context }: RunContext<Session>) => context.turn },
);
new Agent<Session>({ name: "ops", tools: [metrics] });
expectTypeOf(await metrics.invoke(new RunContext({ turn: BERLIN }), "{}")).toEqualTypeOf<Answer>();
// @ts-expect-error The tool needs its own kind of context.
await metrics.invoke(new RunContext({ user: "" }), "{}");

const outputSchema = z.object({ points: z.array(z.number()) });
const binding = { period: METRICS, turn: () => BERLIN };
const structured = bindTool(
  { ...described, outputSchema, execute: ({ start }) => ({ points: [start] }) },
  { ...binding, merge: (outputs) => ({ points: outputs.flatMap(({ points }) => points) }) },
);
expectTypeOf(await structured.invoke(new RunContext(), "{}")).toEqualTypeOf<
  string | SchemaAnswer<{ points: number[] }>
>();
// @ts-expect-error The output is still held to its schema.
bindTool({ ...described, outputSchema, execute: () => ({ points: "none" }) }, binding);

const guarded = guardAgent(new Agent<Turn>({ name: "ops" }), { zone: ({ context }: RunContext<Turn>) => context.zone });
expectTypeOf(guarded).toEqualTypeOf<Agent<Turn>>();
new Agent<Turn>({ name: "ops", tools: bindTools([metrics], { turn: ({ context }: RunContext<Turn>) => context }) });
