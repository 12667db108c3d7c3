import type { CommandEntry } from "../command.js";

/** The commands that check and compute with durations. */
export const DURATION_COMMANDS: readonly CommandEntry[] = [
  {
    name: "check",
    summary: "Check that a time is a start plus a duration",
    load: async () => (await import("./check.js")).defineCheck,
  },
  {
    name: "add",
    summary: "Add a duration to a time",
    load: async () => (await import("./apply.js")).defineAdd,
  },
  {
    name: "subtract",
    summary: "Subtract a duration from a time",
    load: async () => (await import("./apply.js")).defineSubtract,
  },
  {
    name: "between",
    summary: "Measure from one time to another",
    load: async () => (await import("./between.js")).defineBetween,
  },
];
