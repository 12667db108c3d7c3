import { type Elapsed, formatFraction, NANO_PER_SEC } from "@time/instant";
import { UNITS } from "./length.js";

const words = (count: string | number, name: string): string => `${count} ${name}${String(count) === "1" ? "" : "s"}`;

/**
 * The size of a length in exact English, whatever its sign. A day is 24 hours.
 *
 * @example describeElapsed({ sec: 90_000, nano: 500_000_000 }) // "1 day 1 hour 0.5 seconds"
 */
export function describeElapsed(elapsed: Elapsed): string {
  const borrows = elapsed.sec < 0 && elapsed.nano > 0;
  const nano = borrows ? NANO_PER_SEC - elapsed.nano : elapsed.nano;
  let sec = Math.abs(elapsed.sec) - (borrows ? 1 : 0);
  let text = "";
  for (const unit of [UNITS.d, UNITS.h, UNITS.m]) {
    if (sec >= unit.sec) text += `${text && " "}${words(Math.floor(sec / unit.sec), unit.name)}`;
    sec %= unit.sec;
  }
  if (sec > 0 || nano > 0 || text === "") text += `${text && " "}${words(sec + formatFraction(nano), UNITS.s.name)}`;
  return text;
}
