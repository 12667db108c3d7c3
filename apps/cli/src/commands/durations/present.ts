import { formatDate, formatTimestamp, fromEpochMs, parseInstant } from "@time/instant";
import { dayOf, inZone, parseZone } from "@time/zone";
import { machineZone } from "../../input/machine-zone.js";

/** The flags that say what `now` and `today` mean. */
export interface PresentFlags {
  readonly zone?: string;
  readonly now?: string;
  readonly offsetPolicy?: string;
}

export const NOW_HELP = "what now and today mean, as an RFC 3339 timestamp (default: this machine's clock)";

// Read once, so that two arguments mean one moment. Whole seconds make a result that a person can type again.
const started = fromEpochMs(Math.floor(Date.now() / 1000) * 1000);

/** A time as it was typed, but for `now` and `today`, which are read in `--zone` or else in the machine's. */
export function withPresent(text: string, { zone: given, now, offsetPolicy }: PresentFlags): string {
  const word = text.trim().toLowerCase();
  if (word !== "now" && word !== "today") return text;
  const instant = now === undefined ? started : parseInstant(now, "now");
  const zone = parseZone(given ?? machineZone());
  if (word === "today") return formatDate(dayOf(instant, zone));
  return formatTimestamp(inZone(instant, zone)) + (given || offsetPolicy ? "" : `[${zone.name}]`);
}
