import { text as readAll } from "node:stream/consumers";
import { describeTime } from "@time/period-form/times";
import type { Mention, Reading } from "@time/range/english";
import { timeFindTool } from "@time/tools";
import { readText, STANDARD_INPUT } from "../../input/read-text.js";
import { bullets, facts, paragraph, section, verdict } from "../../terminal/blocks.js";
import type { Block } from "../../terminal/report.js";
import type { DefineCommand } from "../command.js";
import { addExamples } from "../help-examples.js";
import { defineOneOff, type Outcome, outcomeOf } from "../one-off.js";
import { askWindowTool } from "./ask-window-tool.js";
import { addExpressionFlags, type ContextFlags, WINDOW_NAMES } from "./context-flags.js";
import { contextFacts } from "./window-facts.js";

/** `attime find` */
export const defineFind: DefineCommand = (command) => {
  command
    .description("Shows the times that a text names, and what each can mean.")
    .argument("<TEXT...>", "English text, or - for standard input");
  addExpressionFlags(command);
  addExamples(command, 'attime find "Can we move it to Friday at 3?" --zone Europe/Berlin');
  defineOneOff(command, { ...WINDOW_NAMES, text: "TEXT" }, find);
};

function timeWords(reading: Reading, zone: string): string {
  if ("duration" in reading) return `A length of ${reading.duration}`;
  return describeTime(reading, zone).replace(/^./, (first) => first.toUpperCase());
}

function mentionBlock({ text, readings }: Mention, zone: string): Block {
  const lines = readings.map((reading) => {
    const assumed = reading.assumed.filter((name) => name !== "extent").join(", ");
    return `${timeWords(reading, zone)}${reading.approximate ? ", roughly" : ""}${assumed && `; assumed: ${assumed}`}`;
  });
  return section(
    `"${text}"`,
    lines.length > 0 ? bullets(lines) : paragraph("Not understood in full, or no real time."),
  );
}

async function find(words: string[], flags: ContextFlags): Promise<Outcome> {
  const typed = words.join(" ");
  const text = typed === STANDARD_INPUT ? await readAll(readText(typed)) : typed;
  const answer = askWindowTool(timeFindTool, { text }, flags);
  const { mentions, zone = "UTC" } = answer;
  const report = () => [
    ...(mentions.length > 0 ? mentions.map((one) => mentionBlock(one, zone)) : [verdict("notice", "It names no time")]),
    facts(contextFacts(answer, flags)),
  ];
  return outcomeOf(timeFindTool, answer, report);
}
