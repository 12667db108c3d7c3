// What the guard must do inside each framework's own loop.
import { describe, expect, it, vi } from "vitest";
import { z } from "zod";
import { BERLIN } from "./made-up-tools.js";

type Args = Record<string, unknown>;

/** A message of the person's, to which a scripted model makes these calls of `set_reminder`, one a step. */
export type Exchange = [said: string, calls: Args[]];

/** Holds a conversation with a guarded agent, and gives the results that the model read. */
export type Converse = (
  setup: { execute: (input: Args) => string; options: object },
  exchanges: Exchange[],
) => Promise<string[]>;

export const REMINDER_SCHEMA = z.object({ text: z.string(), when: z.string().describe("An RFC 3339 timestamp") });

const ASKED = "Remind me to call Ana tomorrow at 3pm.";
const RIGHT = { text: "Call Ana", when: "2026-10-10T15:00:00+02:00" };
const IN_UTC = { text: "Call Ana", when: "2026-10-10T15:00:00Z" };

export function describeGuard(converse: Converse) {
  async function talk(exchanges: Exchange[], options: object = {}) {
    const [execute, onFinding] = [vi.fn((_: Args) => "Done."), vi.fn()];
    const results = await converse({ execute, options: { ...BERLIN, onFinding, ...options } }, exchanges);
    const [ran, findings] = [execute, onFinding].map(({ mock }) => mock.calls.map(([first]) => first));
    return { results, ran, findings };
  }

  describe("the guard", () => {
    it("stops a wrong call, says what to send, and runs that", async () => {
      const { results, ran, findings } = await talk([[ASKED, [IN_UTC, RIGHT]]]);
      expect(ran).toEqual([RIGHT]);
      expect(results).toEqual([expect.stringMatching(/^The tool was not called.*tomorrow at 3pm/), "Done."]);
      expect(findings).toMatchObject([{ tool: "set_reminder", causes: ["zone-dropped"] }]);
      expect(results[0]).toContain(findings[0].fix.when);
      expect(Date.parse(findings[0].fix.when)).toBe(Date.parse(RIGHT.when));
    });

    it("runs right and unchecked calls untouched", async () => {
      expect(await talk([[ASKED, [RIGHT]]])).toEqual({ results: ["Done."], ran: [RIGHT], findings: [] });
      expect(await talk([["Remind me to call Ana.", [IN_UTC]]])).toEqual({
        results: ["Done."],
        ran: [IN_UTC],
        findings: [],
      });
    });

    it.each([
      ["Yes, that is fine.", [IN_UTC]],
      ["Yes, make it 5pm.", [IN_UTC]],
      ["No problem, go ahead.", [IN_UTC]],
      ["No.", []],
      ["Never mind.", []],
    ])("has a model that insists ask the person, who says %j", async (answer, expected) => {
      const { results, ran } = await talk([
        [ASKED, [IN_UTC, IN_UTC, IN_UTC]],
        [answer, [IN_UTC]],
      ]);
      expect(results.slice(0, 3).map((text) => text.includes("ask the user"))).toEqual([false, true, true]);
      expect(ran).toEqual(expected);
    });

    it("runs a call that counts from the start of a long turn", async () => {
      const soon = { text: "Tea", when: "2026-10-09T08:50:00+02:00" };
      const { ran } = await talk([["Remind me in 10 minutes.", [soon]]], { now: "2026-10-09T08:47:00+02:00" });
      expect(ran).toEqual([soon]);
    });

    it("only tells of a wrong call, if it observes", async () => {
      const { ran, findings } = await talk([[ASKED, [IN_UTC]]], { observeOnly: true });
      expect([ran, findings.length]).toEqual([[IN_UTC], 1]);
    });

    it("fetches the zone on each call, and lets a fault in it reach the programmer", async () => {
      expect((await talk([[ASKED, [IN_UTC]]], { zone: async () => "UTC" })).ran).toEqual([IN_UTC]);
      await expect(talk([[ASKED, [IN_UTC]]], { zone: () => "Berlin" })).rejects.toThrow(/guard\.zone/);
      await expect(talk([], { zone: undefined })).rejects.toMatchObject({ field: "guard.zone" });
    });
  });
}
