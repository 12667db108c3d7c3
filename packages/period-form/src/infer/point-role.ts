// Whether an argument holds a point in time, and which end of a range it is.
import { byName, type Clues, evidenceIn } from "./clues.js";
import type { Found, TimeRole } from "./facts.js";
import { anyWord, READS } from "./name-words.js";
import { endOf, fullName, type Side } from "./sides.js";
import type { StatedSpelling } from "./stated-spellings.js";

/** An argument, as the rules see it. */
interface Suspect extends Clues, StatedSpelling {
  readonly side?: Side;
  readonly stem: string;
  /** Something ties it to the calendar, so it is no length and no position. */
  readonly isDated: boolean;
}

const TIME_NOUN = anyWord(
  "dates?|time|datetimes?|timestamps?|ts|dt|dtstart|dtend|[se]date|[se]time|epoch|unixtime|deadline|due|birthday|dob|when|asof|expiry|expiration|expires|checkin|checkout$",
);
const TIME_IN_WORDS =
  /\b(?:dates?|datetimes?|timestamps?|timeframe|(?<!(?:at a|each|every|response|first|same|real|run|one)[ -])time(?![ -]?(?:entry|out|series|zone|limit))|yesterday|tomorrow|ago|now-\d+\w)\b|\bnow\(\)|(?<!\w)-\d+[mhd]\b|日期|时间|時間|日付|날짜|\bfecha\b|\bdatum\b/i;
const OPENS_WITH_DATE =
  /^\W*(?:(?:the|an?|optional|new)\W+)*(?:(?!(?:of|for|by|and|or|with|to|in|per)\b)[\w-]+ ){0,2}(?:date|datetime|timestamp)\b(?! (?:format|field|column|range|filter))/i;

/** Something that happens at a time: `created_after`, `remind_at`. */
const EVENT =
  /^(?:last )?(?:(?!(?:bas|spe|fe|se|ne|us|group|sort|order|emb)ed\b)\w{2,}ed|sent|spent|seen|paid|starts?|ends?|send|run|remind|publish|post|fire|trigger|schedule|execute|deliver|valid|effective|active|available|close|depart|arrive|leave|snooze|not)\b/;

/** A last word that makes a name something about a time, and no time: `date_format`, `time_entry_id`. */
const OTHER_THING = new RegExp(
  "\\b(?:ids?|uu?id|gid|keys?|token|cursor|format|fmt|fields?|columns?|col|prop(?:erty|erties)?|attr(?:ibute)?|types?|units?|mode|names?|url|uri|path|file|" +
    "lines?|rows?|index|idx|pages?|pos|position|offset|char|cell|address|block|height|hash|sha|commit|ref|branch|tag|version|count|number|num|" +
    "size|limit|order|sort|direction|status|state|label|title|message|query|code|currency|price|amount|location|city|station|place|airport|" +
    "node|lang(?:uage)?|locale|style|granularit(?:y|ies)|resolution|interval|step|increment|bucket|grain|scale|signature|complexity|precision|frame|" +
    "slide|verse|chapter|param(?:eter)?|option|operator|op|comparison|dimension|restrict|basis|force|series|entry|entries|x|y|z|lat|lon|lng)(?: \\d+)?$",
);

/** Lengths, limits and ids that have a word of time in their name. */
const NO_POINT = anyWord(
  "(?:total|wait|response|cook|cooking|prep|ready|travel|lead|cpu|processing|reading|hold|idle|sleep|think|execution|elapsed|remaining|estimated?|transition|fade|meal|load|render|build|compile|lap|play|screen|dwell|exposure|rise|settling|retention)(?: \\w+)? time|" +
    "max(?: \\w+)? time|time (?:spent|estimate|to live|taken|left|control|period|budget|constant|slot|available|constraints?|commitment|horizon|of day)|(?:thread|message|msg|parent) (?:ts|timestamp)|timeout|ttl|expir\\w+ in",
);

/** What a description says of a `start`, a `from` or an `after` that is no time. */
const NO_TIME_IN_WORDS = anyWord(
  "cursor|pagina\\w+|offset|index|lines?|page|position|ids?|uid|block|address|sender|recipient|phone|currency|language|location|station|city|coordinates?|node|commit|branch|version|revision|signature|hash|sha|token|number of|sequence|text|tag|slot|marker",
);

const RECORDING = anyWord(
  "videos?|audio|clips?|trim|subtitles?|playback|seek|animations?|keyframes?|frames?|midi|beats?|gif|song|ffmpeg|media file|playhead|simulat\\w+|solve|odes?|integra(?:te|l)",
);
const AMOUNT_IN_WORDS =
  /\b(?:position|time ?step|elapsed|lifetime|logical|to wait|in (?:minutes|hours|days))\b|^\W*(?:minutes|hours|days)\b/i;
const IN_SECONDS = /(?:^\W*|\bin |\()seconds\b/i;
const HAPPENS = anyWord(
  "\\w+ed(?= time)|arrival|departure|creat\\w+|update|due|event|publish|send|schedule|remind\\w*|expir\\w+|birth|block|query|current|target",
);
const COMPOSITE = anyWord(
  "query|filter|sql|json|expression|syntax|content|body|object|list of|comma|rrule|cron|file|version",
);
const ABOUT_TIME =
  /\b(?:dates?|times?|calendar|histor\w+|news|schedul\w+|period|logs?|events?|meetings?|appointments?|metrics?|agenda|availability|book\w*)\b|日期|时间/i;
const MOVES_THINGS = /conver|transf|translat|route|direction|send|mail|sms|call|mov|copy|renam|train|flight|journey/i;

/** `time` or `deadline` as a number of seconds, a step or a position. */
function isAmount({ name, side, opening, toolName }: Suspect): boolean {
  if (/timestamp|时间戳/i.test(`${name} ${opening}`)) return false;
  if (/\b(?:minutes|hours|days)$/.test(name) || AMOUNT_IN_WORDS.test(opening)) return true;
  // Where a tool reads, the ends of a range "in seconds" are Unix times.
  return IN_SECONDS.test(opening) && !(/\b(?:at|ts)$/.test(name) || (side && READS.test(toolName)));
}

/** `time_decay`, `deltaTime`: "time" alone says little, where nothing is said of a date or a range. */
function isOnlyAboutTime({ name, side, type, as, notes }: Suspect): boolean {
  if (side || as.length > 0 || TIME_NOUN.test(name.replace("time", "")) || !/\btime\b/.test(name)) return false;
  const isNumber = type === "number" || type === "integer";
  if (/\btime (?!at|str|string|utc|iso|local|value|input|point|\d)/.test(name))
    return !OPENS_WITH_DATE.test(notes.text);
  return isNumber && name !== "time" && !HAPPENS.test(name) && !/timestamp|\bwhen\b|时间/i.test(notes.text);
}

function isPositionInRecording({ name, notes, toolName, toolText, type, as }: Suspect): boolean {
  if (EVENT.test(name.replace(/^(?:start|end)\b/, "")) || /^(?:search|list) (?!.*\bin\b)/.test(toolName)) return false;
  return (
    RECORDING.test(`${toolName} ${notes.text}`) ||
    (RECORDING.test(toolText.slice(0, 120)) && (type !== "string" || as.length > 0))
  );
}

/** A query or a file name may show a date among other things. */
function isSpelledAlone({ stem, parent, side, notes, evidence }: Suspect): boolean {
  if (stem !== parent && COMPOSITE.test(stem)) return false;
  const isStated = evidence.some(({ source, text }) => source === "example" || !/^\d/.test(text));
  return (
    side !== undefined ||
    (isStated && notes.text.length < 200 && !COMPOSITE.test(notes.text.slice(0, 30).replace(/^filter \w+/i, "")))
  );
}

/** A bare `start` or `from` with no notes, which only its tool can explain. */
function isBareBound({ name, notes, examples, type, toolName, toolText }: Suspect, all: readonly Clues[]): boolean {
  const isPair =
    /^(?:start|begin|end|stop|from|to)$/.test(name) &&
    all.some((other) => other.name !== name && endOf(other).stem === "");
  if (!isPair || notes.text !== "" || examples.some((text) => !/^(?:now|today|yesterday|-\d|$)/.test(text)))
    return false;
  if (/^(?:from|to)$/.test(name) && MOVES_THINGS.test(`${toolName} ${toolText.slice(0, 100)}`)) return false;
  return (type === "integer" || type === "number" ? /\b(?:timestamps?|time range|unix|epoch)\b/i : ABOUT_TIME).test(
    `${toolName} ${toolText}`,
  );
}

/** The first rule that applies says whether an argument is a point in time. */
const RULES: readonly (readonly [isPoint: boolean, applies: (suspect: Suspect, all: readonly Clues[]) => unknown])[] = [
  [true, ({ evidence }) => evidence.some(({ source }) => source === "format" || source === "pattern")],
  [false, ({ name, choices, as }) => OTHER_THING.test(name) || (choices && as.length === 0)],
  [
    false,
    (one) =>
      !one.isDated && (NO_POINT.test(one.name) || isAmount(one) || isOnlyAboutTime(one) || isPositionInRecording(one)),
  ],
  // A chat message is known by its timestamp, and a lifetime in seconds is a setting.
  [
    false,
    ({ isDated, side, opening }) =>
      !isDated && !side && /\b(?:timestamp|ts) of the (?:\w+ )?message\b|\bidentifier\b/i.test(opening),
  ],
  [
    false,
    ({ isDated, name, as, opening }) =>
      !isDated && /\bexpir/.test(name) && as.length > 0 && !/timestamp/i.test(opening),
  ],
  // Many a list is paged by `startAt`.
  [
    false,
    ({ name, type, isDated, opening }) =>
      name === "start at" && type !== "string" && type !== undefined && !isDated && !/time/i.test(opening),
  ],
  // Blockchains and training runs count epochs of their own.
  [
    false,
    ({ stem, notes, toolName, toolText }) =>
      stem === "epoch" && !/time|unix|date|second/i.test(`${notes.text} ${toolName} ${toolText}`),
  ],
  [false, ({ name, notes }) => name === "when" && /\b(?:condition|expression)\b/i.test(notes.text)],
  [
    true,
    ({ name, as }) => (TIME_NOUN.test(name) && name !== "checkout") || (as.length > 0 && /\b(?:day|month)$/.test(name)),
  ],
  [
    true,
    ({ side, as, evidence, opening }) =>
      as[0] === "clock" &&
      /^h/i.test(evidence[0]?.text ?? "") &&
      (side || !/\b(?:pace|length|duration|offset)\b/i.test(opening)),
  ],
  [true, (one) => one.as.length > 0 && one.isDated && isSpelledAlone(one)],
  [false, ({ opening }) => NO_TIME_IN_WORDS.test(opening) && !/\b(?:date|timestamp)\b/i.test(opening)],
  [true, ({ side, opening }) => (side && TIME_IN_WORDS.test(opening)) || OPENS_WITH_DATE.test(opening)],
  [
    true,
    ({ name }) =>
      EVENT.test(name) && / (?:at|on|(?<=scheduled? )for|(?<!ed )by|after|before|since|until|[gl]te?)$/.test(name),
  ],
  [
    true,
    ({ name, side, stem }) =>
      side &&
      (/\b(?:since|until)$/.test(name) ||
        / period$|^(?:created|updated|modified|published|valid|effective|period|window|[mun]s|nanos?|millis|utc|local|gmt)$/.test(
          stem,
        )),
  ],
  // `start` or `oldest`, with a value that is shaped like a Unix time.
  [
    true,
    ({ side, stem, as, evidence }) =>
      side && stem === "" && as[0]?.startsWith("epoch") && evidence[0]?.source === "example",
  ],
  [true, isBareBound],
];

const DESCRIBED_SIDES: Readonly<Record<Side, RegExp>> = {
  start:
    /^\W*(?:(?:the|optional|filter by)\W+)*(?:start(?:ing)?|begin(?:ning)?|earliest|lower bound)\b|\b(?:after|since|from|newer than) (?:this|that|which|the (?:given|specified))\b|\bon or after\b(?! \d)|[开開]始|起始|始点|시작|начал|başlangıç|\b(?:fecha|data|date) (?:de )?(?:in[ií]ci|d[ée]but)/i,
  end: /^\W*(?:(?:the|optional|filter by)\W+)*(?:end(?:ing)?|upper bound)\b|\b(?:before|until|up to|older than) (?:this|that|which|the (?:given|specified))\b|\bon or before\b(?! \d)|[结結]束|截止|终止|終[了点]|종료|окончани|bitiş|\b(?:fecha|data|date) (?:de )?fi[nm]/i,
};

/** Whether an argument holds a point in time, by what is said of it alone. */
export function isPointInTime(clues: Clues, spelling: StatedSpelling, all: readonly Clues[]): boolean {
  const name = fullName(clues);
  const isDated =
    spelling.as.some((as) => !as.startsWith("epoch") && as !== "clock") ||
    /unix|epoch|1970|\bdate\b/i.test(`${name} ${clues.notes.text}`);
  // Spreading these takes several times as long.
  const suspect = Object.assign({}, clues, spelling, Object.assign({}, endOf(clues), { name, isDated }));
  return RULES.find(([, applies]) => applies(suspect, all))?.[0] ?? false;
}

/** The role of an argument that holds a point in time. */
export function pointRole(clues: Clues): Found<{ role: TimeRole }> {
  const { name, notes } = clues;
  const { side } = endOf(clues);
  if (side) return { role: side, evidence: [byName("role", clues)] };
  const opening = { ...notes, text: clues.opening };
  const [start, end] = [DESCRIBED_SIDES.start, DESCRIBED_SIDES.end].map((words) => evidenceIn("role", words, opening));
  const described = start && end ? undefined : (start ?? end);
  if (described && !/\b(?:due|deadline|asof|expir\w+)\b/.test(name))
    return { role: start ? "start" : "end", evidence: [described] };
  const range = evidenceIn("role", /\b(?:date|time) ranges?\b|\bdate or range\b|\d\.\.\d/i, notes);
  if (range && !/\b(?:date|day|time|timestamp)$/.test(name)) return { role: "range", evidence: [range] };
  return { role: "point", evidence: [byName("role", clues)] };
}
