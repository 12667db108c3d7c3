import type { Arguments, TimeRefusal, WindowToConvert } from "@time/period-form";
import { clockLine, type Turn } from "../binding/turn.js";

/** Why a call does not reach the tool. */
export type RefusalReason = TimeRefusal | "no-window" | "unreadable" | "mismatch" | "invalid-arguments";

/** A call that must not run. Its `message` goes to the model, which can then correct itself. */
export interface Refusal {
  readonly action: "refuse";
  readonly reason: RefusalReason;
  readonly message: string;
}

/** The calls to make, before it is known when they will run. */
export interface Choice {
  readonly action: "run";
  readonly calls: Arguments[];
  /** The window to hold them against, if there is one. */
  readonly asked?: WindowToConvert;
  /** A sentence for the receipt on how they were chosen. */
  readonly note?: string;
  /** They are outside the binding's `when`. */
  readonly readsNoRange?: boolean;
}

export function refuse(reason: RefusalReason, why: string, turn: Turn): Refusal {
  return { action: "refuse", reason, message: `The tool was not called. ${why} ${clockLine(turn)}` };
}
