// What every adapter must do inside its framework's own loop.
import { describe, expect, it, vi } from "vitest";
import { z } from "zod";
import type { AdapterOptions } from "../src/core/run/options.js";
import type { Binding, Turn } from "../src/index.js";
import {
  BERLIN,
  CLOCK_LINE,
  LOOKBACK,
  LOS_ANGELES,
  METRICS,
  TWO_DAYS,
  WEDNESDAY_IN_BERLIN,
  YESTERDAY_IN_BERLIN,
  YESTERDAY_IN_LOS_ANGELES,
} from "./made-up-tools.js";

type Args = Record<string, unknown>;

/** A tool, its binding, and a hook that is asked about each real call. */
export interface Setup {
  schema: z.ZodObject;
  execute: (input: Args) => unknown;
  options: Binding & Omit<AdapterOptions<unknown>, "turn">;
  needsApproval?: (input: Args) => boolean;
}

/** One user message, to which a scripted model makes these calls, one a step. */
export interface Script {
  turn: Turn;
  calls: Args[];
  /** If a person is asked, they approve in this turn, and the run goes on in this agent or else in the same. */
  resume?: { turn: Turn; agent?: Agent };
}

/** A framework's agent, with one bound tool. */
export interface Agent {
  tool: unknown;
  /** Answers the schema that the model was shown, and the results that it read. */
  converse(script: Script): Promise<{ schema: Args; results: string[] }>;
}

export const METRICS_SCHEMA = z.object({ query: z.string(), start: z.number().int(), end: z.number().int() });
const LOOKBACK_SCHEMA = z.object({ since: z.string() });
export const clock = () => BERLIN.now;

const AFTER_MIDNIGHT = { ...BERLIN, now: "2026-10-09T22:05:00Z" };
const up = (window: unknown) => ({ query: "up", window });

export function describeAgentLoop(agentOf: (setup: Setup) => Agent | Promise<Agent>, { canResume = true } = {}) {
  async function setUp({ options, ...rest }: Partial<Omit<Setup, "options">> & { options?: object } = {}) {
    const execute = vi.fn(rest.execute ?? (({ start }) => ({ firstPoint: start })));
    const setup = { schema: METRICS_SCHEMA, ...rest, execute, options: { period: METRICS, clock, ...options } };
    return { agent: await agentOf(setup), setup, received: () => execute.mock.calls.map(([input]) => input) };
  }

  describe("in the agent loop", () => {
    it("shows the model a window, fills the tool's arguments from it, and gives a receipt", async () => {
      const onCall = vi.fn();
      const { agent, received } = await setUp({ options: { onCall } });
      const { schema, results } = await agent.converse({ turn: BERLIN, calls: [up("yesterday")] });
      expect(Object.keys(schema.properties as Args)).toEqual(["query", "window"]);
      expect(received()).toEqual([{ query: "up", ...YESTERDAY_IN_BERLIN }]);
      expect(results).toEqual([
        `{"firstPoint":${YESTERDAY_IN_BERLIN.start}}\n${CLOCK_LINE} Read: all of Thursday 2026-10-08 (Europe/Berlin); in UTC, from 2026-10-07T22:00:00Z up to 2026-10-08T22:00:00Z.`,
      ]);
      expect(onCall.mock.calls).toMatchObject([[{ action: "run", input: up("yesterday"), calls: received() }, {}]]);
    });

    it.each([{ query: "up" }, up(null)])("fills %j from the person's window", async (call) => {
      const { agent, received } = await setUp();
      await agent.converse({ turn: { ...BERLIN, window: "2026-10-07" }, calls: [call] });
      expect(received()).toEqual([{ query: "up", ...WEDNESDAY_IN_BERLIN }]);
    });

    it("has a refusal corrected on the next step", async () => {
      const onCall = vi.fn();
      const { agent, received } = await setUp({ options: { onCall } });
      const calls = [up("yesterdya"), up(7), up(TWO_DAYS), up("yesterday")];
      const { results } = await agent.converse({ turn: BERLIN, calls });
      expect(results[0]).toMatch(/^The tool was not called.*"yesterday".*It is now Friday/);
      expect(results[2]).toContain("The window takes 2 calls");
      expect(received()).toEqual([{ query: "up", ...YESTERDAY_IN_BERLIN }]);
      const outcomes = onCall.mock.calls.map(([event]) => event.reason ?? event.action);
      expect(outcomes).toEqual(["unreadable", "unreadable", "over-max-range", "run"]);
    });

    it("joins a split read in time order", async () => {
      let finishFirst = () => {};
      const second = new Promise<void>((resolve) => {
        finishFirst = resolve;
      });
      const execute = async ({ start }: Args) => {
        await (start === WEDNESDAY_IN_BERLIN.start ? second : finishFirst());
        return `from ${start}`;
      };
      const { agent } = await setUp({ execute, options: { safeToRepeat: true } });
      const { results } = await agent.converse({ turn: BERLIN, calls: [up(TWO_DAYS)] });
      expect(results[0]?.split("\n")).toEqual([
        "Part 1 of 2 (2026-10-06T22:00:00Z/2026-10-07T22:00:00Z):",
        `from ${WEDNESDAY_IN_BERLIN.start}`,
        "Part 2 of 2 (2026-10-07T22:00:00Z/2026-10-08T22:00:00Z):",
        `from ${YESTERDAY_IN_BERLIN.start}`,
        expect.stringContaining("Read in 2 calls"),
      ]);
    });

    it("says which part was not read, and gives none of the others", async () => {
      const execute = ({ start }: Args) => {
        if (start === YESTERDAY_IN_BERLIN.start) throw new Error("disk full");
        return "some points";
      };
      const { agent } = await setUp({ execute, options: { safeToRepeat: true } });
      const { results } = await agent.converse({ turn: BERLIN, calls: [up(TWO_DAYS)] });
      expect(results[0]).toContain("Part 2 of 2 (2026-10-07T22:00:00Z/2026-10-08T22:00:00Z) was not read");
      expect(results[0]).not.toContain("some points");
    });

    it("gives two concurrent users each their own day", async () => {
      const waiting: (() => void)[] = [];
      const execute = async ({ start }: Args) => {
        await new Promise<void>((resolve) => waiting.push(resolve) === 2 && waiting.map((go) => go()));
        return `from ${start}`;
      };
      const { agent } = await setUp({ execute, needsApproval: () => false });
      const [berlin, losAngeles] = await Promise.all(
        [BERLIN, LOS_ANGELES].map((turn) => agent.converse({ turn, calls: [up("yesterday")] })),
      );
      expect(berlin?.results[0]).toContain(`from ${YESTERDAY_IN_BERLIN.start}`);
      expect(losAngeles?.results[0]).toContain(`from ${YESTERDAY_IN_LOS_ANGELES.start}`);
    });

    it("keeps no date from an earlier message, even one whose call was never approved", async () => {
      const needsApproval = ({ start }: Args) => canResume && start === WEDNESDAY_IN_BERLIN.start;
      const { agent, received } = await setUp({ needsApproval });
      await agent.converse({ turn: { ...BERLIN, now: "2026-10-08T06:40:00Z" }, calls: [up("yesterday")] });
      await agent.converse({ turn: BERLIN, calls: [up("yesterday")] });
      expect(received().at(-1)).toEqual({ query: "up", ...YESTERDAY_IN_BERLIN });
    });

    it("holds the other arguments to the tool's own validator, with its defaults", async () => {
      const schema = METRICS_SCHEMA.extend({ query: z.string().trim().min(2), limit: z.number().default(10) });
      const { agent, received } = await setUp({ schema });
      const calls = [
        { query: "?", window: "yesterday" },
        { query: " up ", window: "yesterday" },
      ];
      const { results } = await agent.converse({ turn: BERLIN, calls });
      expect(results[0]).toContain("query");
      expect(results[0]).not.toContain("Read:");
      expect(received()).toEqual([{ query: "up", limit: 10, ...YESTERDAY_IN_BERLIN }]);
    });

    it("never lets a default override the window", async () => {
      const bound = z.number().optional();
      const schema = z.object({ since: z.string().optional().default("14d"), start: bound, end: bound });
      const period = { forms: [{ kind: "lookback", argument: "since", signed: false }, ...(METRICS.forms ?? [])] };
      const { agent, received } = await setUp({ schema, options: { period } });
      await agent.converse({ turn: BERLIN, calls: [{ window: "yesterday" }] });
      expect(received()).toEqual([{ since: "1960m" }]);
    });

    it("reads a window of just the longest range in one call, at a clock with milliseconds", async () => {
      const turn = { ...BERLIN, now: "2026-10-09T06:40:00.250Z" };
      const { agent, received } = await setUp({ options: { period: { ...METRICS, maxRange: "7d" } } });
      await agent.converse({ turn, calls: [up("last 7d")] });
      expect(received().map(({ start, end }) => Number(end) - Number(start))).toEqual([7 * 86_400]);
    });

    it.each([
      [{ from: "2026-01-01T00:00:00Z" }, /Coverage: covered\./],
      [{ to: "2026-10-08T10:00:00Z" }, /Coverage: partly-held\. The tool has no data for Thursday 2026-10-08 12:00 to/],
      [{ to: "2026-10-01T00:00:00Z" }, /Coverage: not-held\. .*does not mean that nothing happened/],
      [null, /Coverage: not-held\./],
      [undefined, /22:00:00Z\.$/],
    ])("tells the model what a result holds, for a store of %j", async (span, told) => {
      const held = (output) => (output.content ? JSON.parse(output.content[0].text) : output).span;
      const { agent } = await setUp({ execute: () => ({ rows: [], span }), options: { held } });
      expect((await agent.converse({ turn: BERLIN, calls: [up("yesterday")] })).results[0]).toMatch(told);
    });

    it("takes a preset's name, and its condition with it", async () => {
      const text = z.string().optional();
      const schema = z.object({ queryType: text, startTime: text, endTime: text });
      const { agent } = await setUp({ schema, options: { period: "mcp-grafana.query_prometheus" } });
      const calls = ["range", "instant"].map((queryType) => ({ queryType, window: "yesterday" }));
      const { results } = await agent.converse({ turn: BERLIN, calls });
      expect(results).toEqual([
        expect.stringContaining("all of Thursday"),
        expect.stringContaining("reads no time range"),
      ]);
    });

    it("stretches a look-back that is dispatched late", async () => {
      const options = { period: LOOKBACK, clock: () => "2026-10-09T06:50:00Z" };
      const { agent, received } = await setUp({ schema: LOOKBACK_SCHEMA, options });
      await agent.converse({ turn: BERLIN, calls: [{ window: "1h" }] });
      expect(received()).toEqual([{ since: "70m" }]);
    });

    it("stretches it too if an approval hook has no objection", async () => {
      const options = { period: LOOKBACK, clock: () => "2026-10-09T08:40:00Z" };
      const { agent, received } = await setUp({ schema: LOOKBACK_SCHEMA, options, needsApproval: () => false });
      await agent.converse({ turn: BERLIN, calls: [{ window: "1h" }] });
      expect(received()).toEqual([{ since: "3h" }]);
    });

    it("lets a fault in the turn reach the programmer, and not the model", async () => {
      const { agent, received } = await setUp();
      const turn = { ...BERLIN, zone: "Berlin" };
      await expect(agent.converse({ turn, calls: [up("yesterday")] })).rejects.toThrow(/turn\.zone/);
      expect(received()).toEqual([]);
    });

    it("repairs the model's own arguments in guard mode", async () => {
      const { agent, received } = await setUp({ options: { mode: "guard", onMismatch: "repair" } });
      const calls = [{ query: "up", ...YESTERDAY_IN_LOS_ANGELES }];
      const { schema } = await agent.converse({ turn: { ...BERLIN, window: "yesterday" }, calls });
      expect(Object.keys(schema.properties as Args)).toEqual(["query", "start", "end"]);
      expect(received()).toEqual([{ query: "up", ...YESTERDAY_IN_BERLIN }]);
    });

    it("shows an approval each real call, and never a refused one", async () => {
      const needsApproval = vi.fn((_: Args) => false);
      const { agent, received } = await setUp({ needsApproval, options: { safeToRepeat: true } });
      await agent.converse({ turn: BERLIN, calls: [up("lately"), up(TWO_DAYS)] });
      expect(received()).toHaveLength(2);
      expect(needsApproval.mock.calls.flat()).toEqual(received());
    });

    if (!canResume) return;

    it("runs what was approved, though the app's clock has passed midnight", async () => {
      const needsApproval = vi.fn((_: Args) => true);
      const { agent, received } = await setUp({ needsApproval });
      await agent.converse({ turn: BERLIN, calls: [up("yesterday")] });
      expect(received()).toEqual([]);
      await agent.converse({ turn: BERLIN, calls: [up("yesterday")], resume: { turn: AFTER_MIDNIGHT } });
      expect(received()).toEqual([{ query: "up", ...YESTERDAY_IN_BERLIN }]);
      for (const [seen] of needsApproval.mock.calls) expect(seen).toEqual(received()[0]);
    });

    it("runs what was approved in another process with a fresh turn, or nothing if the zone is another", async () => {
      const { agent, setup, received } = await setUp({ needsApproval: () => true });
      const resumeIn = async (turn: Turn) =>
        agent.converse({ turn: BERLIN, calls: [up("yesterday")], resume: { turn, agent: await agentOf(setup) } });
      expect((await resumeIn(LOS_ANGELES)).results[0]).toContain("not known to be what was reviewed");
      await resumeIn(AFTER_MIDNIGHT);
      expect(received()).toEqual([{ query: "up", ...YESTERDAY_IN_BERLIN }]);
    });

    it("runs no approved look-back that has come to read none of its window", async () => {
      const options = { period: LOOKBACK };
      const { agent, setup, received } = await setUp({ schema: LOOKBACK_SCHEMA, options, needsApproval: () => true });
      const later = await agentOf({ ...setup, options: { ...options, clock: () => AFTER_MIDNIGHT.now } });
      const { results } = await agent.converse({
        turn: BERLIN,
        calls: [{ window: "1h" }],
        resume: { turn: BERLIN, agent: later },
      });
      expect([received(), results]).toEqual([[], [expect.stringContaining("no longer reaches the window")]]);
    });

    it("runs an approved look-back as it was, in another process, and says that it shifted", async () => {
      const options = { period: LOOKBACK };
      const { agent, setup, received } = await setUp({ schema: LOOKBACK_SCHEMA, options, needsApproval: () => true });
      const later = await agentOf({ ...setup, options: { ...options, clock: () => "2026-10-09T06:50:00Z" } });
      const resume = { turn: BERLIN, agent: later };
      const { results } = await agent.converse({ turn: BERLIN, calls: [{ window: "1h" }], resume });
      expect(received()).toEqual([{ since: "1h" }]);
      expect(results[0]).toMatch(/its look-back shifted.*Asked for but not read: Friday 2026-10-09 07:40 to 07:50/);
    });
  });

  it.each([
    [{ period: LOOKBACK }, /\.period$/],
    [{ period: "prometheus" }, /\.period$/],
    [{ windowArgument: "query" }, /\.windowArgument$/],
    [{ safeToRepat: true }, /\.safeToRepat$/],
    [{ concurrency: 0 }, /\.concurrency$/],
    [{ clock: BERLIN.now }, /\.clock$/],
  ])("fails at once on %j", async (options, field) => {
    await expect(setUp({ options })).rejects.toMatchObject({
      code: "invalid_input",
      field: expect.stringMatching(field),
    });
  });
}
