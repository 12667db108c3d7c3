import { formatOffset, scanTime } from "@time/instant";
import { invalidInput, unsupportedInput } from "@time/instant/internal";
import { fixedZone, parseZone, type Zone } from "@time/zone";

// RFC 9557, section 4.1: at most one zone, and then any number of tags. "!" marks a part as critical.
//
//     [ "[" ["!"] ( name | ±HH:MM ) "]" ]  *( "[" ["!"] key "=" value *( "-" value ) "]" )
const SUFFIX = /^(?:\[!?([^[\]=!]+)\])?((?:\[!?[a-z_][a-z\d_-]*=[A-Za-z\d]+(?:-[A-Za-z\d]+)*\])*)$/;
const TAG = /\[(!?)([^=]+)=([^\]]+)\]/g;
const GREGORIAN = /^(iso8601|gregory)$/i;

/** Whether a suffix's zone is a bare offset, such as `[+05:30]`, and so has no rules of its own. */
export const isOffsetZone = (name: string): boolean => name[0] === "+" || name[0] === "-";

function readOffsetZone(name: string, field: string): Zone {
  const scanned = scanTime(`1970-01-01T00:00${name}`);
  if (!scanned || scanned.flaw) {
    throw invalidInput(field, "a zone or an offset in the suffix", name, 'Write it like "[+05:30]".');
  }
  const offsetSec = scanned.offsetSec ?? 0;
  return fixedZone(offsetSec, offsetSec === 0 ? "+00:00" : formatOffset(offsetSec));
}

function checkTags(tags: string, field: string): void {
  for (const [tag, critical, key = "", value = ""] of tags.matchAll(TAG)) {
    if (key === "u-ca") {
      // The RFC would let this be ignored, but a month of another calendar is another length.
      if (!GREGORIAN.test(value)) throw unsupportedInput(field, "the Gregorian calendar", tag, "Remove the tag.");
    } else if (critical || key.startsWith("_")) {
      throw unsupportedInput(field, "no critical or experimental tag but u-ca", tag, "Remove the tag.");
    }
  }
}

/** The zone that an RFC 9557 suffix names, if any. Unknown tags are ignored, unless the RFC forbids that. */
export function readSuffix(suffix: string, field: string): Zone | undefined {
  const parts = SUFFIX.exec(suffix);
  if (!parts) throw invalidInput(field, "an RFC 9557 suffix", suffix, 'Write it like "[Europe/Berlin]".');
  const [, name, tags] = parts;
  if (tags) checkTags(tags, field);
  if (name === undefined) return undefined;
  return isOffsetZone(name) ? readOffsetZone(name, field) : parseZone(name, field);
}
