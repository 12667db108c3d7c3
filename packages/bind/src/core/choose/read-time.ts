import { unlessRefused } from "@time/instant/internal";
import type { Arguments, CallContext } from "@time/period-form";
import { readBackTime, type TimeDeclaration, type TimeReading } from "@time/period-form/times";

const OTHER_SPELLING: Readonly<Record<string, string>> = { iso: "wall", wall: "iso" };

/** The time that a call names. Tools that show one of a timestamp and a wall time mostly take both, as models know. */
export function readTimeIn(args: Arguments, time: TimeDeclaration, context: CallContext): TimeReading {
  const declared = readBackTime(args, time, context);
  if (declared.problem !== "misspelled") return declared;
  const respelled = JSON.stringify(time, (key, value) => (key === "as" && OTHER_SPELLING[value]) || value);
  // It is refused if its wall times would be in no known zone.
  return unlessRefused(() => readBackTime(args, JSON.parse(respelled), context)) ?? declared;
}
