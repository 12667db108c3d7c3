import { describeElapsed } from "@time/duration";
import { unlessRefused } from "@time/instant/internal";
import { describeInstant, describeRange } from "@time/range/resolve";
import type { Ms, Setting } from "../calendar.js";
import type { Cause } from "../fit/causes.js";
import { type Fix, type JudgedCall, likeliest, type Placed, valuesOf } from "../sent/sent.js";
import type { Finding, Timing } from "../turn.js";
import type { Blame } from "./comparison.js";
import { fixOf } from "./fix.js";

const CAUSE_WORDS: Readonly<Record<Cause, string>> = {
  "empty-range": "The range is empty",
  "wrong-epoch-unit": "The epoch is in the wrong unit",
  reversed: "It ends before it starts",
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

function writtenTiming(from: Ms, to: Ms, { person }: Setting): Timing {
  const zone = person.zone.name;
  const write = (ms: Ms): string | null => (Number.isFinite(ms) ? person.write(ms) : null);
  const words = (time: string | null): string => describeInstant(time as string, zone);
  const [start, end] = [write(from), write(to)];
  if (start && from === to) return { at: start, description: words(start) };
  const ends = { from: start, to: end };
  if (!start) return { ...ends, description: `until ${words(end)}` };
  if (!end) return { ...ends, description: `from ${words(start)} on` };
  if (from > to) return { ...ends, description: `${words(start)} back to ${words(end)}` };
  return { ...ends, description: describeRange({ from: start, to: end }, zone) };
}

/** A time in RFC 3339 and in words. Equal ends are a point, and an infinite one is open. */
export const timingOf = (from: Ms, to: Ms, setting: Setting): Timing =>
  unlessRefused(() => writtenTiming(from, to, setting)) ?? { description: "a time outside years 0000 to 9999" };

export const lengthTiming = (ms: number): Timing => ({
  description: describeElapsed({ sec: Math.round(ms / 1000), nano: 0 }),
});

function fixInWords({ values, areTerms }: Fix): string {
  if (!areTerms) return `Send ${JSON.stringify(values)}.`;
  const [[name, text] = [], second] = Object.entries(values);
  return typeof text === "string" && !second
    ? `In "${name}", replace only the time terms with \`${text}\`, and keep the other terms.`
    : `Replace only the call's time terms with those of ${JSON.stringify(values)}, and keep the other terms.`;
}

/** Puts a finding's facts together, and words them. */
export function findingOf(
  call: JudgedCall,
  facts: Pick<Finding, "said" | "sent"> & { cause: Cause | undefined; fix: Fix | undefined },
): Finding {
  const { said, sent, cause, fix } = facts;
  const sentences = [
    `"${said.text}" is ${said.description}, but ${call.name} was sent ${sent.description}.`,
    cause && `${CAUSE_WORDS[cause]}.`,
    fix && fixInWords(fix),
  ];
  return {
    call: call.index,
    ...(call.id !== undefined && { callId: call.id }),
    tool: call.name,
    said,
    sent,
    causes: cause ? [cause] : [],
    // Terms are no `fix`: merged into the call, they would take the place of its whole search.
    ...(fix && !fix.areTerms && { fix: fix.values }),
    explanation: sentences.filter(Boolean).join(" "),
  };
}

/** What a call sent, from end to end. A date is its whole day, and a count's other end is now. */
function extentOf(sent: Placed, { now }: Setting): [from: Ms, to: Ms] {
  if (sent.kind === "point") return [likeliest(sent.at), sent.at.ceil?.(likeliest(sent.at) + 1) ?? likeliest(sent.at)];
  const { start, end } = sent;
  const beyond = (start ?? end)?.form === "count" ? 0 : Number.POSITIVE_INFINITY;
  return [start ? likeliest(start) : now - beyond, end ? likeliest(end) : now + beyond];
}

/** The finding for a time or a span that does not fit the words that it answers. */
export function placedFinding(sent: Placed, blame: Blame, lengths: readonly number[], setting: Setting): Finding {
  const { said, target, cause } = blame;
  const [from, to] = extentOf(sent, setting);
  return findingOf(sent.call, {
    said: { text: said.text, ...timingOf(target.from, target.to, setting) },
    sent: { arguments: valuesOf(sent), ...timingOf(from, to, setting) },
    cause,
    fix: fixOf(sent, blame, lengths, setting),
  });
}
