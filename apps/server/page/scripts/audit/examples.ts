import type { Example } from "../pane/examples.js";

const instant = { type: "string", format: "date-time" };
const TOOLS = [
  { name: "search_logs", parameters: { properties: { start: instant, end: instant } } },
  { name: "set_reminder", parameters: { properties: { when: instant } } },
];

function record(content: string, name: string, args: object): string {
  const tool_calls = [{ id: "call_1", type: "function", function: { name, arguments: JSON.stringify(args) } }];
  const messages = [
    { role: "user", content },
    { role: "assistant", tool_calls },
  ];
  return JSON.stringify({
    created: Date.parse("2026-03-24T13:30:00Z") / 1000,
    messages,
    tools: TOOLS.filter((tool) => tool.name === name),
  });
}

/** A made-up trace, with two mistakes that models make. */
export const EXAMPLES: readonly Example[] = [
  {
    label: "A sample trace",
    values: {
      zone: "America/New_York",
      trace: [
        record("Any errors yesterday?", "search_logs", {
          start: "2026-03-23T00:00:00-04:00",
          end: "2026-03-24T00:00:00-04:00",
        }),
        record("Remind me tomorrow at 3pm.", "set_reminder", { when: "2026-03-25T15:00:00Z" }),
        record("Show the logs for last week.", "search_logs", {
          start: "2025-03-16T00:00:00-04:00",
          end: "2025-03-23T00:00:00-04:00",
        }),
      ].join("\n"),
    },
  },
];
