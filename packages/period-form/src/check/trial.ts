import type { Elapsed } from "@time/instant";
import type { Interval } from "@time/range/interval";
import type { Zone, ZoneName } from "@time/zone";
import type { Arguments } from "../arguments/path.js";
import type { Layout } from "../declaration/layout.js";
import type { Period } from "../declaration/period.js";
import type { Cover } from "../plan/cover.js";
import type { Job } from "../plan/job.js";
import type { TimeRefusal } from "../plan/refusal.js";
import type { Read } from "../read/read-call.js";
import type { Unread } from "../read/read-form.js";
import type { BoundAs, End } from "../spellings/bound-spelling.js";

/** A call, with all that a cause needs to replay its mistake. */
export interface Trial {
  readonly job: Job;
  readonly period: Period;
  /** The calls that read the window, or why none do. */
  readonly plan: Cover | TimeRefusal;
  /** The call as it was sent. */
  readonly sent: Arguments;
  /** The same, with its window where the forms have it. */
  readonly args: Arguments;
  /** The person's zone or, when none was given, the offset that the window is written in. */
  readonly zone: Zone;
  /** The form that reads the call, or the one that fails to. */
  readonly layout: Layout;
  /** Just one of these two is set. */
  readonly read: Read | undefined;
  readonly unread: Unread | undefined;
  /** Whether a call that read this range, in a form laid out so, would be exact or planned. */
  isRight(read: Interval, layout: Layout): boolean;
}

/** How far off one end of a call is. A date is off by a day, however long that day is. */
interface EdgeSlip {
  readonly by: Elapsed;
  readonly isEarly: boolean;
  readonly end: End;
}

/** The particulars of each mistake that can give a call exactly. */
export interface Mistakes {
  overridden: { readonly obeyed: Layout; readonly ignored: Layout } | { readonly unread: Unread };
  "wrong-epoch-unit": { readonly sent: BoundAs; readonly taken: BoundAs };
  reversed: object;
  misspelled: { readonly unread: Unread };
  "start-edge": EdgeSlip;
  "end-edge": EdgeSlip;
  "zone-dropped": { readonly meant: ZoneName; readonly taken: ZoneName };
  "wrong-offset": { readonly offsetSec: number; readonly zone: ZoneName };
  "end-left-out": { readonly end: End };
  "wrong-year": { readonly sent: number; readonly asked: number };
  "wrong-day": { readonly days: number };
  "rolling-for-calendar": object;
}

/** Replays one mistake, and answers its particulars if that gives the call. */
export type Replay<Cause extends keyof Mistakes> = (trial: Trial) => Mistakes[Cause] | false | undefined;
