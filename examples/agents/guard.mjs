import { guardTools } from "@time/bind/ai-sdk";
import { generateText, stepCountIs, tool } from "ai";
import { z } from "zod";
import { scriptedModel } from "./scripted-model.mjs";

const set_reminder = tool({
  inputSchema: z.object({ when: z.string().describe("An RFC 3339 timestamp") }),
  execute(input) {
    console.log(`The tool gets ${JSON.stringify(input)}`);
    return "Done.";
  },
});

await generateText({
  // It first takes 3pm for UTC.
  model: scriptedModel("set_reminder", [{ when: "2026-10-10T15:00:00Z" }, { when: "2026-10-10T15:00:00+02:00" }]),
  prompt: "Remind me to call Ana tomorrow at 3pm.",
  // Only a replay such as this needs `now`.
  tools: guardTools({ set_reminder }, { zone: "Europe/Berlin", now: "2026-10-09T06:40:00Z" }),
  stopWhen: stepCountIs(5),
});
