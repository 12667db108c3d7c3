// The guard keeps no state. What it told the model is in the conversation, and is known there by these words.
import type { Call, Message } from "@time/audit";

const CORRECTION = "The tool was not called, as its time is not the one that the user gave.";
const QUESTION = "The tool was not called again, as its time still differs from the one that the user gave.";

/** What the model is told of a call that was stopped: the first time, or when it insists. */
export function stopMessage(explanation: string, isRepeat: boolean): string {
  return isRepeat
    ? `${QUESTION} ${explanation} If you mean another time, ask the user to confirm it, and call the tool once they have.`
    : `${CORRECTION} ${explanation}`;
}

/** A call that the guard stopped earlier in the conversation. */
export interface StoppedCall {
  readonly call: Call;
  readonly told: string;
  /** The model was told to ask the person. */
  readonly isQuestion: boolean;
  /** What the person has said since. */
  readonly answers: string[];
}

/** Takes stopped calls out of a conversation: they read nothing, and their answers are no tool's results. */
export function withoutStopped(all: readonly Message[]): { messages: Message[]; stopped: StoppedCall[] } {
  const messages: Message[] = [];
  const stopped: StoppedCall[] = [];
  for (const message of all) {
    const { role, content, callId } = message;
    if (role === "user") for (const { answers } of stopped) answers.push(content);
    const isQuestion = role === "tool" && content.includes(QUESTION);
    if (!isQuestion && !(role === "tool" && content.includes(CORRECTION))) {
      messages.push(message);
      continue;
    }
    // Some providers use an id again in a later step, so the nearest call is the one.
    const at = messages.map(({ calls }) => calls?.some(({ id }) => id === callId)).lastIndexOf(true);
    const { calls = [], ...rest } = messages[at] ?? message;
    const call = calls.find(({ id }) => id === callId);
    if (call === undefined) continue;
    messages[at] = { ...rest, calls: calls.filter((other) => other !== call) };
    stopped.push({ call, told: content, isQuestion, answers: [] });
  }
  return { messages, stopped };
}
