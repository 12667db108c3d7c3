import type { TimeError } from "@time/instant";
import type { Arguments, TimeRefusal, WindowToConvert } from "@time/period-form";
import type { Time, TimeDeclaration, TimeProblem } from "@time/period-form/times";
import { clockLine, type Turn } from "../binding/turn.js";

/** Why a call does not reach the tool. */
export type RefusalReason =
  TimeRefusal | TimeProblem | "no-window" | "unreadable" | "mismatch" | "invalid-arguments" | "outdated";

/** A call that must not run. Its `message` goes to the model, which can then correct itself. */
export interface Refusal {
  readonly action: "refuse";
  readonly reason: RefusalReason;
  readonly message: string;
  /** What ambiguous words could mean. The message lists them too. */
  readonly choices?: TimeError["choices"];
}

/** One of a binding's `times`, at its place in a call. */
export interface ChosenTime {
  readonly time: TimeDeclaration;
  /** What it was written from, unless the values are the model's own. */
  readonly said?: Time;
  readonly widened?: boolean;
  /** It is a delay until a moment, so it names another if the call waits. */
  readonly isAnchored?: boolean;
}

/** The calls to make, before it is known when they will run. */
export interface ChosenCalls {
  readonly action: "run";
  readonly calls: Arguments[];
  /** The window to hold them against, if there is one. */
  readonly asked?: WindowToConvert;
  readonly times?: readonly ChosenTime[];
  /** A sentence for the receipt on how they were chosen. */
  readonly note?: string;
  /** They are outside the binding's `when`. */
  readonly readsNoRange?: boolean;
}

/** A refusal. `why` is whole sentences. */
export function refuse(reason: RefusalReason, why: string, turn: Turn): Refusal {
  return { action: "refuse", reason, message: `The tool was not called. ${why} ${clockLine(turn)}` };
}

/** The refusal of words that cannot be read, or that have several meanings. */
export function refuseWords({ message, choices }: TimeError, turn: Turn): Refusal {
  if (!choices?.length) return refuse("unreadable", message, turn);
  const listed = choices.map(({ spelling, description }) => `${JSON.stringify(spelling)} for ${description}`);
  const advice = `Unless the conversation settles it, ask the user. Then write ${listed.join(", or ")}.`;
  return { ...refuse("unreadable", `${message} ${advice}`, turn), choices };
}

/** A refusal for a framework that takes only an error. As text it is its message alone, which is for the model. */
export function refusalError(refusal: Pick<Refusal, "message">): Error {
  return Object.assign(new Error(refusal.message, { cause: refusal }), { toString: () => refusal.message });
}
