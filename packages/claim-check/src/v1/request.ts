/** Whether the duration is added to the start or subtracted from it. */
export type Direction = "add" | "subtract";

/** What is claimed about a calculation. */
export interface DurationClaim {
  /** The time after the years, months, weeks and days, before the hours, minutes and seconds. */
  calendar_result?: string | undefined;
  /** The time after the whole duration. */
  result: string;
}

export const DIRECTIONS = ["add", "subtract"] as const;
export const ROLLOVERS = ["clamp", "overflow", "reject"] as const;
export const CLAIM_KEYS = ["calendar_result", "result"] as const;
