import { atOffset, type Choice, formatOffset, formatTimestamp, type Timestamp } from "@time/instant";
import { invalidInput, unsupportedInput } from "@time/instant/internal";
import { settleAbbreviation } from "@time/range/english";
import { type Disambiguation, instantsAt, inZone, resolveWallTime, type Zone } from "@time/zone";
import type { WrittenTime } from "./written-time.js";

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
    const { name, meanings } = abbreviation;
    const settled = zone && settleAbbreviation(meanings, zone, wall.wallSec);
    if (settled) return atOffset(wall, settled.offsetSec);
    const offsets = meanings.flatMap((meaning) => ("offsetSec" in meaning ? meaning.offsetSec : []));
    const choices = offsets.map((offset) => choiceOf(atOffset(wall, offset), `${name} as UTC${formatOffset(offset)}`));
    const fix = `${name} has several. Give the zone that it belongs to, or write ${offer(choices)}.`;
    throw invalidInput(field, "a time with one meaning", text, fix, choices);
  }
  const own = written.zone ?? zone;
  if (own) return placeInZone(written, own, field, rule);
  throw invalidInput(field, "a time with an offset or a zone", text, "Add Z or an offset, or give the zone.");
}
