import { DATE_ORDERS, PREFERENCES } from "@time/range/english";
import { WEEK_STARTS } from "@time/range/resolve";
import { find } from "../dom.js";
import type { Answer } from "../pane/answer-parts.js";
import { offerChoices } from "../pane/form-values.js";
import type { Pane } from "../pane/live-pane.js";
import { ownZone } from "../zones.js";
import { answerWindow } from "./answers.js";
import { EXAMPLES } from "./examples.js";
import { answerTime } from "./one-time.js";
import { questionIn } from "./question.js";
import { answerWords, otherReadings } from "./readings.js";
import { arrangeTool, listPresets, pickedTool } from "./tool-picker.js";

const root = find("section#window");
const form = find("form", root);

async function answer(signal: AbortSignal): Promise<Answer> {
  const question = questionIn(form);
  const tool = pickedTool();
  if (!question.text)
    return { tone: "neutral", headline: "No answer yet", explanation: "Give a window or a time, in words." };
  const answered = !tool
    ? answerWords(question)
    : await ("period" in tool
        ? answerWindow(question, tool.period, tool.preset, signal)
        : answerTime(question, tool.declaration, tool.left, signal));
  return { ...answered, findings: [...(answered.findings ?? []), otherReadings(question)] };
}

/** The pane that reads words, writes them for a tool, or checks the call that was sent. */
export function windowPane(): Pane {
  offerChoices(form, { weekStart: WEEK_STARTS, prefer: PREFERENCES, dateOrder: DATE_ORDERS });
  listPresets();
  find("input#window-zone").placeholder = ownZone();
  return {
    root,
    examples: EXAMPLES,
    opening: EXAMPLES[0],
    waiting: "Waiting for the service",
    arrange: arrangeTool,
    answer,
  };
}
