// Whether an argument holds a length of time, and whether that runs back from now, on from now or from a start.
import { byName, type Clue, type Clues, evidenceIn, nameClue } from "./clues.js";
import type { ArgumentSpelling, CountUnit, Evidence, Found, InferredArgument, TimeRole } from "./facts.js";
import { anyWord, wordsOf } from "./name-words.js";

const UNIT_WORDS: readonly (readonly [CountUnit, string])[] = [
  ["ms", "milli(?:s|secs?|seconds?)|ms|毫秒"],
  ["s", "seconds|secs?|(?<!毫)秒"],
  ["m", "minutes|mins|分钟"],
  ["h", "hours|hrs|小时"],
  ["d", "days|nights|天"],
  ["w", "weeks"],
  ["mo", "months|个月"],
  ["y", "years"],
];
const UNIT_TESTS = UNIT_WORDS.map(
  ([unit, words]) => [unit, new RegExp(`(?<![a-z])(?:${words})(?![a-z])`, "i")] as const,
);
const ANY_UNIT = `(?:${UNIT_WORDS.map(([, words]) => words).join("|")})`;

const COUNT_NAME = new RegExp(`\\b${ANY_UNIT}\\b|\\b(?:hour|day|week|month)s? (?:count|back|ago|ahead|range)\\b`);
const COUNT_IN_WORDS = new RegExp(
  `\\b(?:(?:number|amount) of (?:\\w+ )?|how many |(?:last|past|next) [nx] |in |\\()${ANY_UNIT}\\b|^\\W*${ANY_UNIT} (?:to|of|back|ago)\\b|天数|分钟|小时|秒`,
  "i",
);
const LENGTH_NAME = anyWord("duration|delay|lookback|lookahead|horizon|snooze|time spent|time estimate|estimated time");
const SPAN_NAME =
  /\b(?:period|window|range|timeframe|span|recency|freshness|age|since|last|past|within|recent|ago|back|(?:older|newer) than|time filter|date filter|length|time)\b/;

/** Settings of the program, which no person names as a time. */
const PLUMBING = anyWord(
  "timeout|ttl|interval|retry|retries|backoff|poll\\w*|cache\\w*|throttle|debounce|cooldown|latency|step|every|per|frequency|rate|keep ?alive|heartbeat|transition|fade|animation|typing|keystrokes?|between|threshold|tolerance|grace|refresh|sampling|granularity|resolution|bucket|lifetime|expir(?:es?|y|ation)|time to live|max time|time limit|of (?:the )?week|working|business hours|opening|experience|years old",
);
const PLUMBING_IN_WORDS =
  /\btime ?out\b|\bttl\b|time.to.live|\bbetween\b|\bretr(?:y|ies)\b|\bpoll|\bcach|\bmax\w* (?:\w+ )?(?:time|seconds|wait)\b|\bwait (?:for|after|before)\b|\btransition\b|\banimat|超时/i;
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
    /\b(?:back|lookback|ago|last|past|since|recent\w*|recency|freshness|histor\w+|previous|prior|trailing|preceding|(?:older|newer) than|age|old|before (?:now|today))\b|最近|过去|历史/i,
  ],
];
const READS = anyWord(
  "get|list|search|query|find|fetch|read|retrieve|show|analy[sz]e|count|summar\\w+|report|stats|statistics|trend\\w*|top|logs?|usage|check|export|view",
);
const COMPACT = /(?<![\w.:-])(?:now)?-?\d+ ?(?:s|m|min|h|hr|d|w|wk|mo|y)\b/i;
const ISO_LENGTH = /\bP(?:T?\d+[YMWDHS])+\b|\bISO[ -]?8601 duration\b/;

const first = (fact: Evidence["fact"], words: RegExp, clues: readonly Clue[]): Evidence | undefined =>
  clues.map((clue) => evidenceIn(fact, words, clue)).find(Boolean);

function unitOf(clues: Clues): Found<{ unit?: CountUnit }> {
  const name = {
    ...nameClue(clues),
    text: clues.name
      .replace(/\b(hour|day|week|month|minute)\b/, "$1s")
      .replace(/ s$/, " seconds")
      .replace(/ min$/, " mins"),
  };
  const stated = evidenceIn("unit", COUNT_IN_WORDS, clues.notes) ?? clues.notes;
  const inTool = evidenceIn("unit", new RegExp(`\\b(?:duration|time|delay|length) in ${ANY_UNIT}\\b`, "i"), {
    source: "tool",
    text: clues.toolText,
  });
  for (const clue of [name, stated, inTool ?? name]) {
    const named = UNIT_TESTS.flatMap(([unit, words]) => {
      const evidence = evidenceIn("unit", words, clue);
      return evidence ? { unit, evidence: [evidence] } : [];
    });
    if (named.length === 1) return named[0] as Found<{ unit: CountUnit }>;
  }
  return { evidence: [] };
}

function spellingOf(clues: Clues): Found<{ as: ArgumentSpelling[]; unit?: CountUnit }> {
  const texts: Clue[] = [clues.notes, ...clues.examples.map((text) => ({ source: "example", text }) as const)];
  const isText = clues.type !== "number" && clues.type !== "integer";
  const iso =
    isText &&
    (clues.formats.includes("duration")
      ? ({ fact: "spelling", source: "format", text: "duration" } as const)
      : first("spelling", ISO_LENGTH, texts));
  const compact = isText && first("spelling", COMPACT, texts);
  if (iso) return { as: ["iso"], evidence: [iso] };
  if (compact && !COUNT_NAME.test(clues.name)) return { as: ["compact"], evidence: [compact] };
  const counted = unitOf(clues);
  const isCount =
    !isText || (counted.unit !== undefined && (COUNT_NAME.test(clues.name) || COUNT_IN_WORDS.test(clues.notes.text)));
  return isCount ? { as: ["count"], ...counted } : { as: [], evidence: [] };
}

function directionOf(clues: Clues, texts: readonly Clue[]): Found<{ role: TimeRole }> | undefined {
  for (const clue of texts) {
    const found = DIRECTIONS.flatMap(([role, words]) => {
      const evidence = evidenceIn("role", words, clue);
      return evidence ? { role, evidence: [evidence], at: clue.text.indexOf(evidence.text) } : [];
    });
    const [earliest] = found.sort((a, b) => a.at - b.at);
    if (earliest)
      return {
        role: earliest.role,
        evidence: [clue.source === "name" ? byName("role", clues) : (earliest.evidence[0] as Evidence)],
      };
  }
  return undefined;
}

function roleOf(clues: Clues, { as, unit }: ReturnType<typeof spellingOf>): Found<{ role: TimeRole }> | undefined {
  const { name, notes, toolName, toolText, examples } = clues;
  const named = (role: TimeRole) => ({ role, evidence: [byName("role", clues)] });
  const own = directionOf(clues, [nameClue(clues), notes]);
  const reads = READS.test(toolName) || READS.test(toolText.slice(0, 40));
  const ofTool = () =>
    directionOf(clues, [
      { source: "tool", text: toolName },
      { source: "tool", text: toolText.slice(0, 160) },
    ]);
  if (LENGTH_NAME.test(name) || /\b(?:nights|reminder|offset)\b|(?:minutes|hours|days) (?:before|after)$/.test(name)) {
    if (/\b(?:min|max|minimum|maximum)\b (?:\w+ )?(?:duration|delay)/.test(name) || (clues.choices && as.length === 0))
      return undefined;
    const isDirected =
      own && (own.evidence[0]?.source === "name" || (reads && !/\b(?:to|will|should|it) last\b/.test(notes.text)));
    return isDirected ? own : named("length");
  }
  if (COUNT_NAME.test(name) && as[0] === "count") {
    const isShort = unit === "s" || unit === "ms";
    if (isShort && !own && /\b(?:max|min|wait|limit)\b/.test(name) && !/\b(?:wait|sleep)\b/.test(toolName))
      return undefined;
    if (/^(?:\w+ )?(?:until|in|from now)\b|\buntil\b/.test(name) && !own) return named("length");
    if (own && (reads || own.evidence[0]?.source === "name" || !isShort)) return own;
    const isStay = /\b(?:trip|stay|itinerary|duration|spent|worked|add|subtract)\b/i.test(`${toolName} ${notes.text}`);
    return reads && !isShort && !isStay
      ? (ofTool() ?? named("lookback"))
      : !isShort && !isStay && unit !== "m" && unit !== "h"
        ? (ofTool() ?? named("length"))
        : named("length");
  }
  if (!SPAN_NAME.test(name)) return undefined;
  const values = `${notes.text} ${examples.join(" ")}`;
  const isStated = as[0] === "count" ? unit !== undefined && COUNT_IN_WORDS.test(notes.text) : as.length > 0;
  if (/\b(?:time|length)$/.test(name)) {
    const isPoint = /\b(?:start|end|from|to|timestamp|unix|epoch)\b/i.test(
      `${name} ${notes.text.replace(/\bto (?!date|time)\w+/g, "")}`,
    );
    return isStated &&
      !isPoint &&
      (own || /\b(?:wait|sleep|timer|long|duration|spent|length)\b/i.test(`${toolName} ${notes.text}`))
      ? (own ?? named("length"))
      : undefined;
  }
  const isBar =
    BAR.test(`${notes.text} ${name === "timeframe" || name === "period" ? toolName : ""}`) ||
    (/\b(?:1m|1min|daily)\b/.test(values) &&
      /\b(?:5m|5min|hourly|weekly)\b/.test(values) &&
      !/range|window|since/.test(name));
  if (isBar && own?.role !== "lookback") return undefined;
  if (isStated && !(name === "age" && unit === "y")) return own ?? ofTool() ?? named("lookback");
  if (
    /\b(?:lookback|(?:time|date) (?:range|period|window|span|filter)|timeframe|recency|freshness)\b/.test(name) ||
    (name === "period" && /\b(?:day|week|month|year|today)s?\b|time period/i.test(values))
  ) {
    return own?.role === "lookback" && /\b(?:look\w* ?back|last \w+ (?:days|hours))\b/i.test(notes.text)
      ? own
      : named("range");
  }
  return undefined;
}

/** The role and spelling of an argument that holds a length, or a named range such as `this_week`. */
export function lengthRole(
  clues: Clues,
): Found<Pick<InferredArgument, "role" | "as" | "unit" | "choices">> | undefined {
  const { name, notes, toolName } = clues;
  if (!COUNT_NAME.test(name) && !LENGTH_NAME.test(name) && !SPAN_NAME.test(name)) return undefined;
  const waits = /\b(?:wait|sleep)$|^(?:wait|sleep) (?:seconds|time)/.test(toolName);
  const [opening = ""] = notes.text.split(/\.\s/);
  if (PLUMBING.test(name) || (!waits && PLUMBING_IN_WORDS.test(opening))) return undefined;
  const spelling = spellingOf(clues);
  const role = roleOf(clues, spelling);
  if (role?.role === "range") return { ...role, as: [] };
  const isListed =
    spelling.as[0] === "compact" && /\b(?:valid|one of|allowed|options|available|supported)\b/i.test(notes.text);
  const choices = isListed ? (notes.text.match(new RegExp(COMPACT, "gi")) ?? undefined) : undefined;
  return role && { ...spelling, choices, role: role.role, evidence: [...role.evidence, ...spelling.evidence] };
}

/** Whether words say which way a length runs. Without them, a count of days in a tool that reads is only likely to look back. */
export function statesDirection({ evidence }: Pick<InferredArgument, "evidence">): boolean {
  return evidence.some(
    ({ fact, text }) => fact === "role" && DIRECTIONS.some(([, words]) => words.test(`${wordsOf(text)} ${text}`)),
  );
}
