import {
  atOffset,
  type Choice,
  formatOffset,
  formatTimestamp,
  SEC_PER_DAY,
  type Timestamp,
  type WallTime,
} from "@time/instant";
import { invalidInput, unsupportedInput } from "@time/instant/internal";
import { type Disambiguation, instantsAt, inZone, resolveWallTime, type Zone } from "@time/zone";
import { isOffsetZone } from "./suffix.js";
import type { Abbreviation, WrittenTime } from "./written-time.js";

const choiceOf = (time: Timestamp, description: string): Choice => ({ description, spelling: formatTimestamp(time) });
const offer = (choices: readonly Choice[]): string => choices.map(({ spelling }) => `"${spelling}"`).join(" or ");

/** Refuses a time at which the zone's offset had seconds: RFC 3339 cannot write it, and it is never rounded. */
export function expectWholeMinutes(time: Timestamp, zone: Zone, field: string): Timestamp {
  if ((time.offsetSec ?? 0) % 60 === 0) return time;
  const fix = `${zone.name} had that offset at the time. Use UTC or a fixed offset for so early a date.`;
  throw unsupportedInput(field, "an offset of whole minutes", formatOffset(time.offsetSec), fix);
}

function holdToSuffix(written: Timestamp, zone: Zone, text: string, field: string): Timestamp {
  const time = inZone(written, zone);
  // Z and -00:00 leave the local offset to the suffix (RFC 9557, section 2), whereas +00:00 states one.
  const statesOffset = written.offsetSec !== null && !/^[^[]*z\[/i.test(text);
  // Other programs round an offset that has seconds. That is no mistake of theirs, so it is refused below instead.
  if (statesOffset && Math.abs((written.offsetSec ?? 0) - (time.offsetSec ?? 0)) >= 60) {
    const fix = `At that instant it has ${formatOffset(time.offsetSec)}. Correct the time, the offset or the zone.`;
    throw invalidInput(field, `an offset that ${zone.name} has then`, text, fix);
  }
  return expectWholeMinutes(time, zone, field);
}

/**
 * The offset at which the zone goes by an abbreviation, in any season. Having the offset is not enough: Chicago in
 * summer has that of Cuba's `CST`. The runtime has few abbreviations, so these are the initials of its long names.
 */
function settleOffset(wall: WallTime, { name, offsets }: Abbreviation, zone: Zone): number | undefined {
  if (isOffsetZone(zone.name)) return offsets.find((offset) => offset === zone.offsetAt(0));
  const format = new Intl.DateTimeFormat("en-US", { timeZone: zone.name, timeZoneName: "long" });
  for (const days of [0, -91, 91, 182]) {
    const epochSec = wall.wallSec + days * SEC_PER_DAY;
    const long = format.formatToParts(epochSec * 1000).find(({ type }) => type === "timeZoneName")?.value;
    const offset = zone.offsetAt(epochSec);
    if (long?.replace(/[^A-Z]/g, "") === name.toUpperCase() && offsets.includes(offset)) return offset;
  }
  return undefined;
}

function placeInZone({ wall, text }: WrittenTime, zone: Zone, field: string, rule: Disambiguation): Timestamp {
  const time = resolveWallTime(wall, zone, rule);
  if (time) return expectWholeMinutes(time, zone, field);
  const choices = (["earlier", "later"] as const).map((side) =>
    choiceOf(resolveWallTime(wall, zone, side), `the ${side} instant`),
  );
  const fix = `Its clocks ${instantsAt(wall, zone).length === 0 ? "skip it" : "show it twice"}. Write ${offer(choices)}.`;
  throw invalidInput(field, `a time that ${zone.name} has once`, text, fix, choices);
}

/**
 * The instant that a flawless time names, in its own offset. `zone` is the request's: it places a bare wall time, and
 * settles an abbreviation. A skipped or doubled time is refused with its choices, unless `rule` picks one.
 */
export function placeTime(
  written: WrittenTime,
  field: string,
  zone: Zone | undefined,
  rule: Disambiguation = "reject",
): Timestamp {
  const { wall, offsetSec, abbreviation, text } = written;
  if (offsetSec !== undefined) {
    const time = atOffset(wall, offsetSec);
    return written.zone ? holdToSuffix(time, written.zone, text, field) : time;
  }
  if (abbreviation) {
    const settled = zone && settleOffset(wall, abbreviation, zone);
    if (settled !== undefined) return atOffset(wall, settled);
    const { name, offsets } = abbreviation;
    const choices = offsets.map((offset) => choiceOf(atOffset(wall, offset), `${name} as UTC${formatOffset(offset)}`));
    const fix = `${name} has several. Give the zone that it belongs to, or write ${offer(choices)}.`;
    throw invalidInput(field, "a time with one meaning", text, fix, choices);
  }
  const own = written.zone ?? zone;
  if (own) return placeInZone(written, own, field, rule);
  throw invalidInput(field, "a time with an offset or a zone", text, "Add Z or an offset, or give the zone.");
}
