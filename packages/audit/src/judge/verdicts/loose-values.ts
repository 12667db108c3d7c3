import { DAY_MS, MINUTE_MS, type Setting } from "../calendar.js";
import type { Request } from "../said/request.js";
import { isPoint, type Said } from "../said/said.js";
import type { Sent } from "../sent/sent.js";
import type { Finding } from "../turn.js";
import type { Ruling } from "./decision.js";
import { findingOf, lengthTiming } from "./finding.js";

/** The verdict on a value that is at no place in time, and its finding if it is wrong. */
export type LooseDecision = Omit<Ruling, "values"> & { readonly finding?: Finding };

const NAMES_A_DELAY = /delay|from_?now/i;
const FITS: LooseDecision = { verdict: "right", reason: "fits" };
const unchecked = (reason: string): LooseDecision => ({ verdict: "unchecked", reason });

/** The lengths that words can ask for: their own, a span's, or the wait until a point. */
function lengthsOf({ lengthMs, targets }: Said, { now, hasClock }: Setting): number[] {
  if (lengthMs !== undefined) return [lengthMs];
  return targets.flatMap(({ reading, from, to }) => {
    if (reading.approximate || !Number.isFinite(to)) return [];
    if (from < to && Number.isFinite(from)) return to - from;
    return hasClock && to > now ? to - now : [];
  });
}

const namesOneLength = ({ lengthMs, targets }: Said, isDelay: boolean): boolean =>
  lengthMs !== undefined || targets[0]?.isRelative === true || (isDelay && targets.every(isPoint));

/** A length or a delay is wrong only where it is the call's one time, and the request names one. */
export function decideLength(
  sent: Extract<Sent, { kind: "length" }>,
  isAlone: boolean,
  { said }: Request,
  setting: Setting,
): LooseDecision {
  const fits = (one: Said): boolean =>
    lengthsOf(one, setting).some((ms) => Math.abs(ms - sent.ms) <= (one.lengthMs === undefined ? MINUTE_MS : ms / 50));
  if (said.some(fits)) return isAlone ? FITS : unchecked("left-open");
  const [only, another] = said;
  const isDelay = Object.keys(sent.values).some((name) => NAMES_A_DELAY.test(name));
  const [meant] = only && !another && namesOneLength(only, isDelay) ? lengthsOf(only, setting) : [];
  if (!only || meant === undefined || !isAlone || !sent.call.writes)
    return unchecked(only ? (only.unread ?? "unclear-which-words") : "no-time-said");
  const values = sent.spell(meant);
  const finding = findingOf(sent.call, {
    said: { text: only.text, ...lengthTiming(meant) },
    sent: { arguments: sent.values, ...lengthTiming(sent.ms) },
    cause: "wrong-length",
    fix: values && { values },
  });
  return { verdict: "wrong", reason: "wrong-length", finding };
}

/** A time of day with no date is wrong only in the other half of the day, since its zone is not known. */
export function decideClock(
  sent: Extract<Sent, { kind: "clock" }>,
  { said }: Request,
  { person }: Setting,
): LooseDecision {
  const clocksOf = ({ targets }: Said): number[] =>
    targets
      .filter(({ reading }) => /hour|minute|second/.test(reading.grain) && !reading.approximate)
      .flatMap(({ from, to }) =>
        [from, to].filter(Number.isFinite).map((ms) => ((person.wallOf(ms) % DAY_MS) + DAY_MS) % DAY_MS),
      );
  if (said.some((one) => clocksOf(one).includes(sent.ms))) return FITS;
  const other = (sent.ms + DAY_MS / 2) % DAY_MS;
  const meant = said.find((one) => clocksOf(one).includes(other));
  if (!meant) return unchecked(said.length > 0 ? "unclear-which-words" : "no-time-said");
  const words = (ms: number): string => new Date(ms).toISOString().slice(11, 16);
  const [[name, value]] = Object.entries(sent.values) as [[string, unknown]];
  const finding = findingOf(sent.call, {
    said: { text: meant.text, description: words(other) },
    sent: { arguments: sent.values, description: words(sent.ms) },
    cause: "am-for-pm",
    fix: /^\d\d:\d\d(:\d\d)?$/.test(String(value))
      ? { values: { [name]: words(other) + String(value).slice(5) } }
      : undefined,
  });
  return { verdict: "wrong", reason: "am-for-pm", finding };
}
