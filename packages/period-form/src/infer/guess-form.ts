import type { JsonSchema } from "../schema/json-schema.js";
import { type Guessed, guessEdge, guessSpelling, guessZone, speaksOfTime } from "./guess-spelling.js";
import { type SchemaArgument, schemaArguments } from "./schema-arguments.js";

type Guesser = (one: SchemaArgument, all: readonly SchemaArgument[]) => Guessed<object> | undefined;

const START_WORDS = ["start", "since", "from", "after", "begin", "oldest", "earliest", "min"];
const END_WORDS = ["end", "until", "to", "before", "stop", "latest", "newest", "max"];
// The other start words are as often an address, a cursor or an amount.
const START_OF_TIME = /^(start|since|oldest|earliest)$/;
// These speak of time, but bound how long something took.
const LENGTH_NAME = /\b(duration|latency|delay|elapsed|interval|timeout|response time)\b/;
const LOOKBACK_NAME = /\b(look ?back|period|window|range|time ?frame|last|past|since|ago|back)\b/;
const COUNT_NAME = /^(?:(look ?back|last|past|since) (?:n )?)?(second|minute|hour|day|week)s( back| ago)?$/;
const LENGTH = /^[1-9]\d*[smhdw]$/;

/** What is left of an argument's name without its word for an end of a range, if it has such a word. */
function stemOf({ parent, words }: SchemaArgument, endWords: readonly string[]): string | undefined {
  const rest = words.filter((word) => !endWords.includes(word));
  return rest.length < words.length ? [parent, ...rest].join(" ") : undefined;
}

function isStart(one: SchemaArgument): boolean {
  if (one.choices || stemOf(one, START_WORDS) === undefined || LENGTH_NAME.test(one.words.join(" "))) return false;
  return speaksOfTime(one) || (one.notes === "" && START_OF_TIME.test(one.words.join(" ")));
}

function withZone(form: object, as: string, guesses: string[], all: readonly SchemaArgument[]): Guessed<object> {
  if (as !== "date") return { value: form, guesses };
  const zone = guessZone(all);
  return { value: { ...form, zone: zone.value }, guesses: [...guesses, ...zone.guesses] };
}

const bounds: Guesser = (start, all) => {
  const end = isStart(start) && all.find((other) => stemOf(other, END_WORDS) === stemOf(start, START_WORDS));
  if (!end) return undefined;
  // A schema often describes the spelling at one end only.
  const clues = `${start.clues} ${end.clues}`;
  const [from, to, edge] = [guessSpelling({ ...start, clues }), guessSpelling({ ...end, clues }), guessEdge(end)];
  const form = { kind: "bounds", from: from.value, to: { ...to.value, edge: edge.value } };
  const kind = `kind: the tool reads from ${start.argument}, which it includes, to ${end.argument}.`;
  return withZone(form, from.value.as, [...edge.guesses, kind, ...from.guesses, ...to.guesses], all);
};

const lookback: Guesser = ({ argument, words, isNumber, choices, notes }) => {
  const form = { kind: "lookback", argument, signed: false };
  const kind = `kind: ${argument} is a length of time back from now`;
  if (isNumber) {
    const unit = COUNT_NAME.exec(words.join(" "))?.[2];
    return unit ? { value: { ...form, as: "count", units: unit[0] }, guesses: [`${kind}, in ${unit}s.`] } : undefined;
  }
  const [example, sign] = /(?<![\w-])(-?)[1-9]\d*[smhdw]\b/.exec(notes) ?? [];
  if (example === undefined || !LOOKBACK_NAME.test(words.join(" "))) return undefined;
  const lengths = choices?.map((choice) => String(choice).replace(/^-/, "")).filter((choice) => LENGTH.test(choice));
  return {
    value: { ...form, signed: sign === "-", ...(lengths && { choices: lengths }) },
    guesses: [`${kind}, such as ${example}${lengths ? "" : ", in any of the units m, h, d and w"}.`],
  };
};

const since: Guesser = (one, all) => {
  if (!isStart(one) || !one.words.some((word) => word === "since" || word === "after")) return undefined;
  const { value, guesses } = guessSpelling(one);
  const kind = `kind: the tool reads from ${one.argument}, which it includes, up to now.`;
  return withZone({ kind: "since", ...value }, value.as, [kind, ...guesses], all);
};

const day: Guesser = (one, all) => {
  const { argument, words, isNumber, choices } = one;
  if (isNumber || choices || !/^(date|day)$/.test(words.join(" ")) || guessSpelling(one).value.as !== "date") {
    return undefined;
  }
  return withZone({ kind: "day", argument }, "date", [`kind: the tool reads the whole day in ${argument}.`], all);
};

/**
 * The forms that a tool's schema suggests: none, if it does not look time-bound. A look-back beside bounds is declared
 * too, so that it is taken out of calls, in which it might override them.
 */
export function guessForms(schema: JsonSchema): Guessed<object>[] {
  const all = schemaArguments(schema);
  const first = (guess: Guesser) => all.flatMap((one) => guess(one, all) ?? []).slice(0, 1);
  const lookbacks = first(lookback);
  const ranges = first(bounds);
  if (ranges.length + lookbacks.length > 0) return [...ranges, ...lookbacks];
  return [...first(since), ...first(day)].slice(0, 1);
}
