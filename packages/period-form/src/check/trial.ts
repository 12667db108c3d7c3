import type { Interval } from "@time/range/interval";
import type { Zone } from "@time/zone";
import type { Arguments, Period, TimeRefusal } from "../index.js";
import type { Cover, Ends, Job, Layout, Read, Unread } from "../internal/index.js";

/** A call, with all that a cause needs to replay its mistake. */
export interface Trial {
  readonly job: Job;
  readonly period: Period;
  /** The calls that read the window, or why none do. */
  readonly plan: Cover | TimeRefusal;
  readonly args: Arguments;
  /** The person's zone or, when none was given, the offset that the window is written in. */
  readonly zone: Zone;
  /** The form that reads the call, or the one that fails to. */
  readonly layout: Layout;
  /** Just one of these two is set. */
  readonly read: Read | undefined;
  readonly unread: Unread | undefined;
  /** Whether a call that read this range, in a form with these ends, would be exact or planned. */
  isRight(read: Interval, ends: Ends): boolean;
}

/** Replays one mistake. If that gives the call, it answers a clause that says what went wrong. */
export type Replay = (trial: Trial) => string | false | undefined;
