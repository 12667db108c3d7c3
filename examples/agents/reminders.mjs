// A tool, and a model that first takes 3pm for UTC.
import { resolveTime } from "@time/range/english";
import { tool } from "ai";
import { z } from "zod";
import { scriptedModel } from "./scripted-model.mjs";

export const tools = {
  set_reminder: tool({
    inputSchema: z.object({ when: z.string().describe("An RFC 3339 timestamp") }),
    execute(input) {
      console.log(`The tool gets ${JSON.stringify(input)}`);
      return "Done.";
    },
  }),
};

const { at } = resolveTime("tomorrow at 3pm", { now: new Date().toISOString(), zone: "Europe/Berlin" });
export const model = scriptedModel("set_reminder", [{ when: at.replace(/\+.*/, "Z") }, { when: at }]);
