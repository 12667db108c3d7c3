import type { Time } from "@time/period-form/times";
import type { TimeRange } from "@time/range";

/** One time that a call names. */
export interface SentTime {
  /** The names or pointers of the arguments that hold it. */
  readonly arguments: readonly string[];
  /** On the person's clock. */
  readonly time: Time;
}

/** What a call read, set against what was asked for. Its ranges are half-open and in UTC. */
export interface Receipt {
  /** `null` if no window was asked for. */
  readonly asked: TimeRange | null;
  /** All that the calls read, or `null` if that is not known or is no range. */
  readonly read: TimeRange | null;
  /** Read, but not asked for. */
  readonly extra: readonly TimeRange[];
  /** Asked for, but not read. */
  readonly missing: readonly TimeRange[];
  /** The part that was asked for and is still to come, which no call reads. */
  readonly pending?: TimeRange;
  readonly partlyBeyondRetention?: true;
  /** How much of the window the result holds, and the parts that it does not, if the binding has `held`. */
  readonly coverage?: "covered" | "partly-held" | "not-held";
  readonly notHeld?: readonly TimeRange[];
  /** The times of a binding's `times` that the call names. */
  readonly times?: readonly SentTime[];
  /** All of this in plain sentences, for the model. It is empty if the call names no time and needs none. */
  readonly text: string;
}
