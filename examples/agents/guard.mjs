import { guardTools } from "@time/bind/ai-sdk";
import { generateText, stepCountIs } from "ai";
import { model, tools } from "./reminders.mjs";

await generateText({
  model,
  prompt: "Remind me to call Ana tomorrow at 3pm.",
  tools: guardTools(tools, { zone: "Europe/Berlin" }),
  stopWhen: stepCountIs(5),
});
