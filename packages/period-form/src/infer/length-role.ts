// Whether an argument holds a length of time, and whether that runs back from now, on from now or from a start.
import { byName, type Clue, type Clues, evidenceIn, nameClue } from "./clues.js";
import type { Evidence, Found, InferredArgument, TimeRole } from "./facts.js";
import { COUNT_IN_WORDS, COUNT_NAME, type LengthSpelling, lengthSpelling } from "./length-spelling.js";
import { anyWord, READS, wordsOf } from "./name-words.js";

type Role = Found<{ role: TimeRole }>;

/** An argument, as the rules see it. */
interface Suspect extends Clues, LengthSpelling {
  /** The way that it runs by its own name or notes, and by its tool's. */
  readonly own: Role | undefined;
  readonly ofTool: Role | undefined;
  /** Its tool reads, by its name. */
  readonly reads: boolean;
  named(role: TimeRole): Role;
}

const LENGTH_NAME = anyWord(
  "duration|delay|lookback|lookahead|horizon|snooze|nights|time spent|time estimate|estimated time",
);
const SPAN_NAME =
  /\b(?:period|window|range|timeframe|span|recency|freshness|age|since|last|past|within|recent|ago|back|(?:older|newer) than|time filter|date filter|length|time)\b/;

/** Settings of the program, which no person names as a time. */
const PLUMBING = anyWord(
  "timeout|ttl|interval|retry|retries|backoff|poll\\w*(?! duration)|retention|cache\\w*|throttle|debounce|cooldown|latency|step|every|per|frequency|rate|keep ?alive|heartbeat|transition|fade|animation|typing|keystrokes?|between|threshold|tolerance|grace|refresh|sampling|granularity|resolution|bucket|lifetime|expir(?:es?|y|ation)|time to live|max time|time limit|of (?:the )?week|working|business hours|opening|experience|years old|recv|receive|position|seek|skew|drift|jitter|padding|overlap|silence|validity|weight|decay|factor",
);
const PLUMBING_IN_WORDS =
  /\btime ?out\b|\bttl\b|time.to.live|\bbetween\b|\bretr(?:y|ies)\b|\bpoll(?:ing|s)\b|\bto poll\b|\bcach|\blifetime\b|\bmax\w* (?:\w+ )?(?:time|seconds|wait)\b|\bwait (?:for|after|before)\b|\btransition\b|\banimat|超时/i;
/** A tool that moves a pointer or a finger, whose lengths say how fast. */
const GESTURE = anyWord("swipe|drag|tap|press|click|scroll|hover|mouse|key|type|typing|gesture|pinch|touch|toast");
/** The width of one bar of a chart, or the number of bars in an indicator. */
const BAR =
  /\b(?:candle\w*|ohlcv?|k-?lines?|bars?|granularity|resolution|interval|aggregat\w+|indicator|bucket\w*|moving average|group(?:ed|ing)? by|data points|number of periods|frequency|rsi|[se]ma|macd|quarter(?:ly)?|annual)\b|K线|周期/i;

const DIRECTIONS: readonly (readonly [TimeRole, RegExp])[] = [
  [
    "lookahead",
    /\b(?:ahead|lookahead|next|upcoming|forecasts?|future|forward|horizon|predict\w*|due (?:with)?in|expiring)\b|未来|预报/i,
  ],
  [
    "lookback",
    /\b(?:back|lookback|ago|last|past|since|within time|recent\w*|recency|freshness|histor\w+|previous|prior|trailing|preceding|(?:older|newer) than|age|old|before (?:now|today))\b|最近|过去|历史/i,
  ],
];
const STAYS = anyWord("trip|stay|itinerary|duration|spent|worked|add|subtract");
/** What a description says of a count of time that is a thing's own length, and of one that selects data. */
const OWN_LENGTH = /\b(?:length|duration) (?:of|in)\b|\bhow long\b|时长/i;
const SELECTS_DATA =
  /\bof (?:\w+ ){0,2}(?:data|logs|activity|news)\b|\bto (?:analy[sz]e|retrieve|fetch|search|query|include|check)\b|\btime (?:window|range|period)\b|查询/i;
const LAST_FEW =
  /\b(?:last|past|next) [nx] (?:minutes|hours|days|weeks|months)\b|\b(?:minutes|hours|days|weeks|months) (?:to (?:look|go) )?(?:back|ago|ahead)\b/i;
const FROM_NOW = /\b(?:seconds|minutes|hours|days) from now\b/i;

/** The first word of direction in the first clue that has one. */
function directionIn(clues: Clues, texts: readonly Clue[]): Role | undefined {
  for (const clue of texts) {
    const found = DIRECTIONS.flatMap(([role, words]) => (words.test(clue.text) ? { role, words } : []));
    const [first] = found.sort((a, b) => clue.text.search(a.words) - clue.text.search(b.words));
    if (first === undefined) continue;
    return {
      role: first.role,
      evidence: [clue.source === "name" ? byName("role", clues) : (evidenceIn("role", first.words, clue) as Evidence)],
    };
  }
  return undefined;
}

/** `duration`, `delay`, `minutes_before`. */
function roleOfLength({ name, notes, choices, as, own, reads, named }: Suspect): Role | undefined {
  if (/\b(?:min|max|minimum|maximum) (?:\w+ )?(?:duration|delay)/.test(name) || (choices && as.length === 0))
    return undefined;
  const isDirected =
    own?.evidence[0]?.source === "name" || (reads && !/\b(?:to|will|should|it) last\b/.test(notes.text));
  return (isDirected && own) || named("length");
}

/** `days`, `since_minutes`. */
function roleOfCount({ name, notes, toolName, unit, own, ofTool, reads, named }: Suspect): Role | undefined {
  const isShort = unit === "s" || unit === "ms";
  if (own && (reads || own.evidence[0]?.source === "name" || !isShort)) return own;
  // Milliseconds under any other name tune the program.
  if (unit === "ms" && !/^(?:ms|milli\w+)$/.test(name) && !/\b(?:wait|sleep)\b/.test(toolName)) return undefined;
  if (isShort && /\b(?:max|min|wait|limit)\b/.test(name) && !/\b(?:wait|sleep)\b/.test(toolName)) return undefined;
  if (
    isShort ||
    OWN_LENGTH.test(notes.text) ||
    /\b(?:until|in|from now)\b/.test(name) ||
    STAYS.test(`${toolName} ${notes.text}`)
  )
    return named("length");
  if (reads || SELECTS_DATA.test(notes.text)) return ofTool ?? named("lookback");
  return (unit !== "m" && unit !== "h" && ofTool) || named("length");
}

const isSpelledOut = ({ as, unit, notes }: Suspect): boolean =>
  as[0] === "count" ? unit !== undefined && COUNT_IN_WORDS.test(notes.text) : as.length > 0;

/** `time`, `length`: mostly a point or a count of characters. */
function roleOfTime(suspect: Suspect): Role | undefined {
  const { name, notes, toolName, own, named } = suspect;
  const isPoint = /\b(?:start|end|from|to (?:date|time)|timestamp|unix|epoch)\b|^to\b/i.test(`${name} ${notes.text}`);
  if (isPoint || !isSpelledOut(suspect)) return undefined;
  return (
    own ??
    (/\b(?:wait|sleep|timer|long|duration|spent|length)\b/i.test(`${toolName} ${notes.text}`)
      ? named("length")
      : undefined)
  );
}

/** `period`, `time_range`, `since`: a look-back, a named range or the width of a bar. */
function roleOfSpan(suspect: Suspect): Role | undefined {
  const { name, notes, examples, toolName, unit, own, ofTool, named } = suspect;
  const values = `${notes.text} ${examples.join(" ")}`;
  const listsWidths =
    /\b(?:1m|1min|daily)\b/.test(values) &&
    /\b(?:5m|5min|hourly|weekly)\b/.test(values) &&
    !/range|window|since/.test(name);
  const isTraded = /\b(?:technical|trading|chart|signals?|market|price|crypto|symbol)\b/i.test(
    `${toolName} ${suspect.toolText}`,
  );
  const isBar =
    listsWidths ||
    (name === "time span" && examples.includes("minute")) ||
    (name === "timeframe" && isTraded && /\b(?:1|5|15|30)m\b|\b[14]h\b/.test(examples.join(" "))) ||
    BAR.test(notes.text) ||
    (/^(?:timeframe|period)$/.test(name) && BAR.test(toolName));
  if (isBar && own?.role !== "lookback") return undefined;
  // In seconds, a period is how often or how wide a bar is, and a greatest age is a cache's.
  if (/(?:period|max age)$/.test(name) && (name.endsWith("age") || !own) && (unit === "s" || unit === "ms"))
    return undefined;
  if (isSpelledOut(suspect) && !(name === "age" && unit === "y")) return own ?? ofTool ?? named("lookback");
  const isRange =
    /\b(?:(?:time|date) (?:range|period|window|span|filter)|timeframe|recency|freshness)\b/.test(name) ||
    (name === "period" && /\b(?:day|week|month|year|today)s?\b|time period/i.test(values));
  if (!isRange) return undefined;
  return own?.role === "lookback" && /\b(?:look\w* ?back|last \w+ (?:days|hours))\b/i.test(notes.text)
    ? own
    : named("range");
}

/** The first rule that applies gives the role. */
const RULES: readonly (readonly [
  applies: (suspect: Suspect) => boolean,
  role: (suspect: Suspect) => Role | undefined,
])[] = [
  [
    ({ name }) =>
      LENGTH_NAME.test(name) || (COUNT_NAME.test(name) && /\b(?:reminder|offset)\b| (?:before|after)$/.test(name)),
    roleOfLength,
  ],
  [({ name, as }) => COUNT_NAME.test(name) && as[0] === "count", roleOfCount],
  [
    ({ name, notes, as }) => FROM_NOW.test(notes.text) && as[0] === "count" && !/range|window/.test(name),
    ({ named }) => named("length"),
  ],
  [({ notes, as }) => LAST_FEW.test(notes.text) && as[0] === "count", ({ own }) => own],
  [({ name }) => /\b(?:time|length)$/.test(name), roleOfTime],
  [({ name }) => SPAN_NAME.test(name), roleOfSpan],
];

function isPlumbing({ name, notes, opening, toolName }: Clues): boolean {
  const isItsJob = /\b(?:wait|sleep)$|^(?:wait|sleep) (?:seconds|time)|^timeout\b/.test(toolName);
  const isGesture = GESTURE.test(toolName) && !/\b(?:minutes|hours|days)\b/i.test(`${name} ${notes.text}`);
  return PLUMBING.test(name) || isGesture || (!isItsJob && PLUMBING_IN_WORDS.test(opening));
}

/** The role and spelling of an argument that holds a length, or a named range such as `this_week`. */
export function lengthRole(clues: Clues): (Role & LengthSpelling) | undefined {
  const { name, notes, toolName, toolText } = clues;
  const mayBe =
    [COUNT_NAME, LENGTH_NAME, SPAN_NAME].some((words) => words.test(name)) ||
    [FROM_NOW, LAST_FEW].some((words) => words.test(notes.text));
  if (!mayBe || isPlumbing(clues)) return undefined;
  const spelling = lengthSpelling(clues);
  const suspect: Suspect = {
    ...spelling,
    ...clues,
    own: directionIn(clues, [nameClue(clues), notes]),
    ofTool: directionIn(
      clues,
      [toolName, toolText.slice(0, 160)].map((text) => ({ source: "tool", text })),
    ),
    reads: READS.test(toolName) || READS.test(toolText.slice(0, 40)),
    named: (role) => ({ role, evidence: [byName("role", clues)] }),
  };
  const found = RULES.find(([applies]) => applies(suspect))?.[1](suspect);
  if (found?.role === "range") return { ...found, as: [] };
  return found && { ...spelling, role: found.role, evidence: [...found.evidence, ...spelling.evidence] };
}

/** Whether words say which way a length runs. A bare `days` in a tool that reads is only likely to look back. */
export function statesDirection({ evidence }: Pick<InferredArgument, "evidence">): boolean {
  return evidence.some(
    ({ fact, text }) => fact === "role" && DIRECTIONS.some(([, words]) => words.test(`${wordsOf(text)} ${text}`)),
  );
}
