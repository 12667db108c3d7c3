import type { Calculation } from "../calculate/calculation.js";
import { carryOut } from "../calculate/plan.js";
import type { StatedClaim } from "../read/claim.js";
import * as replays from "./replays.js";

/** Every cause that a wrong claim can be given. */
export const CAUSES = [
  "other_rollover",
  "opposite_direction",
  "month_as_30_days",
  "year_as_365_days",
  "months_minutes_swapped",
  "days_before_months",
  "dst_ignored",
  "utc_date_used",
  "offset_relabelled",
  "off_by_one_day",
  "calendar_days_counted",
  "holidays_ignored",
  "working_hours_ignored",
  "start_day_counted",
] as const;

/** A mistake that would give the claim. */
export type Cause = (typeof CAUSES)[number];

/** One way to make one mistake. */
export interface Mistake {
  readonly cause: Cause;
  /** Ends the sentence "The claim is what you get by …". */
  readonly words: string;
  replay(calculation: Calculation, claim: StatedClaim): replays.Replayed;
}

const M_RULE = "(P10M is 10 months, and PT10M is 10 minutes)";

/** Every mistake that is tried. A cause that can be made in several ways has an entry for each. */
export const MISTAKES: readonly Mistake[] = [
  {
    cause: "other_rollover",
    words: "running on into the next month when the month lacks the start's day",
    replay: (right) => replays.withRollover(right, "overflow"),
  },
  {
    cause: "other_rollover",
    words: "stopping at the month's last day when the month lacks the start's day",
    replay: (right) => replays.withRollover(right, "clamp"),
  },
  {
    cause: "opposite_direction",
    words: "going back in time instead of forward",
    replay: (right) => (right.plan.duration.sign === 1 ? replays.withParts(right, { sign: -1 }) : undefined),
  },
  {
    cause: "opposite_direction",
    words: "going forward in time instead of back",
    replay: (right) => (right.plan.duration.sign === -1 ? replays.withParts(right, { sign: 1 }) : undefined),
  },
  {
    cause: "month_as_30_days",
    words: "counting each month as 30 days",
    replay: (right) => replays.withUnitAsDays(right, "months", 30),
  },
  {
    cause: "year_as_365_days",
    words: "counting each year as 365 days",
    replay: (right) => replays.withUnitAsDays(right, "years", 365),
  },
  {
    cause: "months_minutes_swapped",
    words: `reading the months as minutes ${M_RULE}`,
    replay: (right) => replays.withUnitAs(right, "months", "minutes"),
  },
  {
    cause: "months_minutes_swapped",
    words: `reading the minutes as months ${M_RULE}`,
    replay: (right) => replays.withUnitAs(right, "minutes", "months"),
  },
  {
    cause: "months_minutes_swapped",
    words: `exchanging the months and the minutes ${M_RULE}`,
    replay: replays.withMonthsAndMinutesExchanged,
  },
  {
    cause: "days_before_months",
    words: "counting the days before the months, which come first",
    replay: replays.withDaysFirst,
  },
  {
    cause: "dst_ignored",
    words: "keeping the start's UTC offset although the zone's clocks change in between",
    replay: (right, claim) => (replays.statesNewOffset(right, claim) ? undefined : replays.withStartOffset(right)),
  },
  {
    cause: "dst_ignored",
    words: "counting every day as 24 hours although the zone's clocks change in between",
    replay: (right) => replays.shownLocally(right, replays.withStartOffset(right)),
  },
  {
    cause: "dst_ignored",
    words: "counting hours on the wall clock, not as time that passes, although the zone's clocks change in between",
    replay: replays.withWallClockMoved,
  },
  {
    cause: "utc_date_used",
    words: "counting from the start's date in UTC instead of its local date",
    replay: replays.withUtcDate,
  },
  {
    cause: "offset_relabelled",
    words: "writing the right local time with a wrong UTC offset",
    replay: replays.withClaimedOffsets,
  },
  {
    cause: "off_by_one_day",
    words: "landing one calendar day early",
    replay: (right) => replays.withDateOff(right, -1),
  },
  {
    cause: "off_by_one_day",
    words: "landing one calendar day late",
    replay: (right) => replays.withDateOff(right, 1),
  },
  {
    cause: "calendar_days_counted",
    words: "counting weekends and holidays as working days",
    replay: ({ plan }) => plan.workingDays && carryOut({ ...plan, workingDays: undefined }),
  },
  {
    cause: "holidays_ignored",
    words: "counting holidays as working days",
    replay: replays.withHolidaysCounted,
  },
  {
    cause: "working_hours_ignored",
    words: "counting the hours outside working hours too",
    replay: ({ plan, steps }) => plan.workingHours && carryOut({ ...plan, workingHours: undefined }, steps),
  },
  {
    cause: "start_day_counted",
    words: "counting the start's own day as the first",
    replay: replays.withStartDayCounted,
  },
];
