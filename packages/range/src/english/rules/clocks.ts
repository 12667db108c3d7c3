import { SEC_PER_DAY } from "@time/instant";
import { HALF_DAY, HOUR } from "../../readings/measures.js";
import type { ClockTime } from "../../readings/tree.js";
import { phrase } from "../matching/phrase.js";
import { anyOf, maybe, type Rule, token, where, wordIn } from "../matching/rule.js";
import { NUMBER, type Token } from "../tokens.js";
import { digits, digitText, endsClause, endsNumber, ones, small, twoDigitWords } from "./numbers.js";

const MOST_FRACTION_DIGITS = 9;

function clockOf(hours: string | number, minutes?: number, seconds?: number, fraction = ""): ClockTime | undefined {
  const hour = Number(hours);
  const sec = hour * HOUR + (minutes ?? 0) * 60 + (seconds ?? 0);
  if (String(hours).length > 2 || sec > SEC_PER_DAY || fraction.length > MOST_FRACTION_DIGITS) return undefined;
  return {
    sec,
    nano: Number(fraction.padEnd(MOST_FRACTION_DIGITS, "0")),
    fractionDigits: fraction.length,
    unit: seconds !== undefined ? "s" : minutes !== undefined ? "m" : "h",
    style: hour >= 1 && hour <= 12 && String(hours)[0] !== "0" ? "either" : "24h",
  };
}

const on24hClock = (clock: ClockTime | undefined): ClockTime | undefined => clock && { ...clock, style: "24h" };

function inHalf(clock: ClockTime, half: number): ClockTime | undefined {
  // "15:00 pm" says the same thing twice, and "15:00 am" contradicts itself.
  if (clock.sec >= 13 * HOUR) return half > 0 && clock.unit !== "h" ? clock : undefined;
  return clock.sec < HOUR && half > 0 ? undefined : { ...clock, sec: (clock.sec % HALF_DAY) + half, style: "12h" };
}

const sixty = digits(0, 59, 2);
const hourInWords = phrase`${anyOf(ones, twoDigitWords)}`.as((hour) => (hour <= 12 ? hour : undefined));
const minuteInWords = anyOf(
  phrase`${twoDigitWords}`.as((minute) => (minute < 60 ? minute : undefined)),
  phrase`oh|o|zero -? ${anyOf(ones, digits(1, 9))}`.as((minute) => minute),
);

/** An hour with nothing to show that it is one. */
export const bareHour: Rule<ClockTime> = phrase`${anyOf<string | number>(digitText, hourInWords)}`.as((hour) =>
  clockOf(hour),
);

const withColon = anyOf(
  phrase`${digitText} ~ : ~ ${sixty}`.as(clockOf),
  phrase`${digitText} ~ : ~ ${sixty} ~ : ~ ${sixty}`.as(clockOf),
  phrase`${digitText} ~ : ~ ${sixty} ~ : ~ ${sixty} ~ .|, ~ ${digitText}`.as(clockOf),
);

/** `730` and `0730`. */
const runTogether = token([NUMBER], ({ text }) => {
  const minutes = Number(text.slice(-2));
  return text.length >= 3 && text.length <= 4 && minutes < 60 ? clockOf(text.slice(0, -2), minutes) : undefined;
});

/** Hours and minutes that could as well be a number: `2.30`, `730`, "ten thirty". */
const looseMinutes = anyOf(
  phrase`${digitText} ~ . ~ ${sixty}`.as(clockOf),
  runTogether,
  phrase`${anyOf<string | number>(hourInWords, digitText)} -? ${minuteInWords}`.as(clockOf),
);

const half = anyOf(
  wordIn({ am: 0, pm: HALF_DAY }),
  phrase`${wordIn({ a: 0, p: HALF_DAY })} m`.as((sec) => sec),
  phrase`in the ${wordIn({ am: 0, pm: HALF_DAY })}`.as((sec) => sec),
);

const oclock = phrase`${bareHour} oclock|o_clock`.as((clock) => clock);
const numerals = anyOf(withColon, oclock, looseMinutes, bareHour, phrase`${digitText} h|:? ${sixty}`.as(clockOf));

/** A whole hour of the 24. */
export const onTheHour = (hour: number): ClockTime => ({
  sec: hour * HOUR,
  nano: 0,
  fractionDigits: 0,
  unit: "h",
  style: "24h",
});

const NOON: ClockTime = { ...onTheHour(12), style: "12h" };
const named = anyOf<ClockTime>(
  phrase`${maybe(small(12, 12))} noon|mid_day|mid_-_day|high_noon`.as(() => NOON),
  phrase`${maybe(small(12, 12))} midnight`.as(() => ({ ...NOON, sec: 0, style: "midnight" })),
);

const twelveHour = anyOf(
  phrase`${numerals} ish? -? ${half}`.as(inHalf),
  phrase`${anyOf(withColon, looseMinutes, bareHour)} ~ ${wordIn({ a: 0, p: HALF_DAY })}`.as(inHalf),
  named,
);

/** "Fifteen hundred" and "oh nine thirty". */
const military = phrase`${anyOf(
  phrase`oh|o|zero ${ones}`.as((hour) => hour),
  twoDigitWords,
)} ${anyOf(
  phrase`hundred`.as(() => 0),
  minuteInWords,
)}`.as((hour, minutes) => (hour < 24 ? on24hClock(clockOf(hour, minutes)) : undefined));

/** `15h30`. */
const withH = phrase`${digitText} ~ h ~ ${sixty}`.as((hours, minutes) => on24hClock(clockOf(hours, minutes)));

function shifted(clock: ClockTime, minutes: number): ClockTime | undefined {
  if (clock.unit !== "h") return undefined;
  const isMidnight = clock.style === "midnight";
  const sec = (isMidnight ? SEC_PER_DAY : clock.sec) + minutes * 60;
  // Ten to one is 12:50, and ten to 12am is 23:50.
  const turn = sec < 0 ? SEC_PER_DAY : clock.style === "either" && sec < HOUR ? HALF_DAY : 0;
  return { ...clock, style: isMidnight ? "24h" : clock.style, unit: "m", sec: sec + turn };
}

const hourOf = anyOf(twelveHour, oclock, bareHour);
const quarter = phrase`a? quarter`.as(() => 15);
const minutesSaid = anyOf(
  quarter,
  phrase`${small(1, 59)} minutes|minute`.as((minutes) => minutes),
  phrase`a_minute`.as(() => 1),
);
const byFives = phrase`${anyOf(ones, twoDigitWords)}`.as((minutes) =>
  minutes % 5 === 0 && minutes < 30 ? minutes : undefined,
);

const spoken = anyOf(
  phrase`${anyOf(minutesSaid, small(1, 59))} past ${hourOf}`.as((minutes, hour) => shifted(hour, minutes)),
  phrase`${anyOf(quarter, small(1, 59))} after ${hourOf}`.as((minutes, hour) =>
    minutes % 5 === 0 ? shifted(hour, minutes) : undefined,
  ),
  phrase`half -? past|after -? ${hourOf}`.as((hour) => shifted(hour, 30)),
  phrase`${minutesSaid} to|until|before|of ${hourOf}`.as((minutes, hour) => shifted(hour, -minutes)),
  // "10 to 4pm" is a range, and "20 to 4pm" cannot be.
  phrase`${small(15, 29)} to|until|before ${hourOf}`.as((minutes, hour) =>
    minutes % 5 === 0 && hour.style !== "24h" ? shifted(hour, -minutes) : undefined,
  ),
);

const startsWithZero = (tokens: readonly Token[], end: number): boolean => tokens[end - 1]?.text[0] === "0";

/** A time of day that can be nothing else. */
export const clock: Rule<ClockTime> = anyOf(
  twelveHour,
  withColon,
  oclock,
  withH,
  spoken,
  phrase`${withColon} h|hours`.as(on24hClock),
  phrase`${where(runTogether, startsWithZero)} h|hours`.as(on24hClock),
);

const withHours = anyOf(
  phrase`${runTogether} h|hours`.as(on24hClock),
  phrase`${military} hours`.as((at) => at),
);

/** A time of day, if the words around it say so: "at 3", "at 2.30", "at ten to six", "at 1500 hours". */
export const looseClock: Rule<ClockTime> = anyOf(where(anyOf(looseMinutes, bareHour), endsNumber), withHours);

/** "Three fifteen", "half three" and "fifteen thirty". */
export const spokenClock: Rule<ClockTime> = where(
  anyOf(
    phrase`${hourInWords} -? ${minuteInWords}`.as(clockOf),
    phrase`half ${bareHour}`.as((hour) => shifted(hour, 30)),
    military,
  ),
  endsNumber,
);

/** `11h`, which is a length unless it follows "at" or stands by another clock time. */
export const hourWithH: Rule<ClockTime> = phrase`${digitText} ~ h`.as((hours) => on24hClock(clockOf(hours)));

/** `15h` and "1500 hours", which are less likely lengths than `2h` is. */
export const lateHours: Rule<ClockTime> = phrase`${anyOf(hourWithH, withHours)}`.as((at) =>
  at.sec > HALF_DAY && at.sec < SEC_PER_DAY ? at : undefined,
);

/** "3 18", as speech is written down. */
export const spacedClock: Rule<ClockTime> = where(phrase`${digitText} ${sixty}`.as(clockOf), endsClause);

/** "Ten to six" where one time is expected, and not a range. */
export const minutesTo: Rule<ClockTime> =
  phrase`${anyOf(byFives, digits(5, 5), digits(10, 10))} to|before ${hourOf}`.as((minutes, hour) =>
    shifted(hour, -minutes),
  );

/** `3pmish` and "noonish", which are one word each. */
export const clockWithIsh: Rule<ClockTime> = anyOf(
  phrase`${numerals} ${wordIn({ amish: 0, pmish: HALF_DAY })}`.as(inHalf),
  phrase`noonish`.as(() => NOON),
);
