// What the words mean, whatever the tool.
import { unlessRefused } from "@time/instant/internal";
import { describeTime } from "@time/period-form/times";
import { type Reading, readTime, resolveTime } from "@time/range/english";
import { resolveWindow } from "@time/range/resolve";
import { type Child, find } from "../dom.js";
import { type Answer, choiceButtons, facts, section } from "../pane/answer-parts.js";
import { toolPath } from "../service.js";
import type { Question } from "./question.js";

function spellingOf(reading: Reading): string {
  if (!("from" in reading)) return "at" in reading ? reading.at : reading.duration;
  const { from, to } = reading;
  return from && to ? `${from}..${to}` : from ? `after ${from}` : `before ${to}`;
}

/** Each reading as a choice, where the words have several and one was taken. */
export function otherReadings({ text, context }: Question): Child {
  const readings = unlessRefused(() => readTime(text, context)) ?? [];
  const choices = readings.map((reading) => ({
    description: describeTime(reading, context.zone),
    spelling: spellingOf(reading),
  }));
  return choices.length > 1 && section("The words can mean", choiceButtons(choices, find("input#expression")));
}

/** The window that the words stand for or, if they are none, the point or the open span. */
export function answerWords({ text, context }: Question): Answer {
  const { appZone: _, ...reading } = context;
  const window = unlessRefused(() => resolveWindow(text, context));
  if (window) {
    const call = { tool: toolPath("window-resolve"), request: { window: text, ...reading } };
    return {
      call,
      tone: "good",
      headline: window.description,
      findings: [facts({ From: window.range.from, "Up to": window.range.to })],
    };
  }
  const time: Reading & { at?: string; from?: string | null; to?: string | null; duration?: string } = resolveTime(
    text,
    context,
  );
  const findings = [facts({ At: time.at, From: time.from, "Up to": time.to, Length: time.duration })];
  return {
    call: { tool: toolPath("time-find"), request: { text, ...reading } },
    tone: "good",
    headline: describeTime(time, context.zone),
    findings,
  };
}
