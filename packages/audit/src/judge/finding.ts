import { describeElapsed } from "@time/duration";
import { isTimeError } from "@time/instant";
import type { Arguments } from "@time/period-form";
import { describeInstant, describeRange } from "@time/range/resolve";
import type { Blame } from "./blame.js";
import type { Ms, Setting } from "./calendar.js";
import { type Cause, meantFor } from "./causes.js";
import { isPoint } from "./said.js";
import { type JudgedCall, type Placed, timesOf, valuesOf } from "./sent.js";
import type { Finding, Timing } from "./turn.js";

const CAUSE_WORDS: Readonly<Record<Cause, string>> = {
  "empty-range": "The range is empty",
  "wrong-epoch-unit": "The epoch is in the wrong unit",
  reversed: "The start and the end are swapped",
  "wrong-year": "It is in the wrong year",
  "day-month-swapped": "The day and the month are swapped",
  "zone-dropped": "The zone was dropped",
  "am-for-pm": "It is in the wrong half of the day",
  "wrong-offset": "It has the wrong offset from UTC",
  "end-edge": "Its end is a day off",
  "start-edge": "Its start is a day off",
  "wrong-day": "It is a day off",
  "wrong-week": "It is a week off",
  "rolling-for-calendar": "It counts back from now, where the calendar was meant",
  superseded: "A later message changed that time",
  "wrong-length": "It has another length than was said",
  "wrong-weekday": "The weekday and the date disagree",
};

/** A time in RFC 3339 and in words. Equal ends are a point, and an infinite one is open. */
export function timingOf(from: Ms, to: Ms, { person }: Setting): Timing {
  const zone = person.zone.name;
  try {
    const [start, end] = [from, to].map((ms) => (Number.isFinite(ms) ? person.write(ms) : null)) as [
      string | null,
      string | null,
    ];
    if (start && from === to) return { at: start, description: describeInstant(start, zone) };
    const words = (time: string | null): string => describeInstant(time as string, zone);
    const description = !start
      ? `until ${words(end)}`
      : !end
        ? `from ${words(start)} on`
        : from < to
          ? describeRange({ from: start, to: end }, zone)
          : `${words(start)} back to ${words(end)}`;
    return { from: start, to: end, description };
  } catch (error) {
    if (isTimeError(error)) return { description: "a time outside years 0000 to 9999" };
    throw error;
  }
}

export const lengthTiming = (ms: number): Timing => ({
  description: describeElapsed({ sec: Math.round(ms / 1000), nano: 0 }),
});

/** Puts a finding's facts together, and words them. */
export function findingOf(
  call: JudgedCall,
  facts: Pick<Finding, "said" | "sent"> & { cause: Cause | undefined; fix: Arguments | undefined },
): Finding {
  const { said, sent, cause, fix } = facts;
  const sentences = [
    `"${said.text}" is ${said.description}, but ${call.name} was sent ${sent.description}.`,
    cause && `${CAUSE_WORDS[cause]}.`,
    fix && `Send ${JSON.stringify(fix)}.`,
  ];
  return {
    call: call.index,
    ...(call.id !== undefined && { callId: call.id }),
    tool: call.name,
    said,
    sent,
    causes: cause ? [cause] : [],
    ...(fix && { fix }),
    explanation: sentences.filter(Boolean).join(" "),
  };
}

/** The instants that a call should have sent, if the words leave no choice of them. */
function meantTimes(
  sent: Placed,
  { target, cause, fit }: Blame,
  lengths: readonly number[],
  { person }: Setting,
): Ms[] | undefined {
  const times = timesOf(sent);
  const [first, last] = times.map((time) => time.options[0] as Ms) as [Ms, Ms?];
  if (target.reading.approximate) return undefined;
  const isSlot =
    times[0]?.form !== "date" && (sent.kind === "point" || (sent.call.writes && target.reading.grain === "day"));
  if (!isPoint(target) && isSlot) {
    // Only the date was said, so the time of day stays.
    const days = person.dayOf(target.from) - person.dayOf(first);
    const isOneDay =
      Number.isFinite(target.to - target.from) &&
      person.dayOf(target.to - 1) === person.dayOf(target.from) &&
      target.reading.grain === "day";
    return cause && isOneDay
      ? times.map((time) => person.instantOf(person.wallOf(time.options[0] as Ms) + days * 86_400_000))
      : undefined;
  }
  if (
    sent.kind === "point" &&
    !isPoint(target) &&
    target.to - target.from > 2 * 86_400_000 &&
    Number.isFinite(target.from)
  )
    return undefined;
  if (!isPoint(target) || last === undefined)
    return times.map((time) => (fit.get(time) === "off" ? meantFor(time, sent, target) : (time.options[0] as Ms)));
  return [target.from, target.from + (lengths.length === 1 ? (lengths[0] as number) : Math.abs(last - first))];
}

function fixOf(sent: Placed, blame: Blame, lengths: readonly number[], setting: Setting): Arguments | undefined {
  const meant =
    Number.isFinite(blame.target.from) || Number.isFinite(blame.target.to)
      ? meantTimes(sent, blame, lengths, setting)
      : undefined;
  if (!meant) return undefined;
  if (sent.kind === "span" && sent.respell) return sent.respell(meant[0] as Ms, meant[1] as Ms);
  const times = timesOf(sent);
  const moved = (meant[0] as Ms) - (times[0]?.options[0] as Ms);
  const spelled = times.map((time, n) =>
    meant[n] === time.options[0] ? time.values : time.spell((meant[n] as Ms) - (time.isLength ? moved : 0)),
  );
  return spelled.every(Boolean) ? Object.assign({}, ...spelled) : undefined;
}

/** The finding for a time or a span that does not fit the words that it answers. */
export function placedFinding(sent: Placed, blame: Blame, lengths: readonly number[], setting: Setting): Finding {
  const { said, target, cause } = blame;
  const at = sent.kind === "point" ? (sent.at.options[0] as Ms) : 0;
  const [from, to] =
    sent.kind === "point"
      ? [at, sent.at.ceil?.(at + 1) ?? at]
      : [
          sent.start?.options[0] ?? (sent.end?.form === "count" ? setting.now : Number.NEGATIVE_INFINITY),
          sent.end?.options[0] ?? (sent.start?.form === "count" ? setting.now : Number.POSITIVE_INFINITY),
        ];
  return findingOf(sent.call, {
    said: { text: said.text, ...timingOf(target.from, target.to, setting) },
    sent: { arguments: valuesOf(sent), ...timingOf(from, to, setting) },
    cause,
    fix: fixOf(sent, blame, lengths, setting),
  });
}
