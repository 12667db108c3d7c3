import type { Duration } from "@time/duration";
import type { TimeFlaw, WallTime } from "@time/instant";

export interface StatedTime {
  wall: WallTime;
  grain: "day" | "hour" | "minute" | "second";
  fractionDigits: number;
  weekday?: number;
  flaw?: TimeFlaw;
  zone?: { name: string; meanings: ({ offsetSec: number } | { zone: string })[] };
}
export const scanStatedTime = (_text: string): StatedTime | undefined => undefined;
export const scanStatedLength = (_text: string): { duration: Duration; working: boolean } | undefined => undefined;
