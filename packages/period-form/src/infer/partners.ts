// Which arguments belong together: the ends of a range, a date and its time of day, a time and its zone.
import type { Clues } from "./clues.js";
import type { Evidence, InferredArgument } from "./facts.js";
import { endOf, isWrapped } from "./sides.js";

/** An argument whose facts are still being gathered. */
export interface Draft {
  readonly clues: Clues;
  facts: Pick<InferredArgument, "role" | "as" | "evidence"> & Partial<InferredArgument>;
  /** The unit of its epoch is only the likeliest. */
  isVague: boolean;
}

/** Names that are the ends of a range only beside one another. The first pair that is there is taken. */
const JOURNEYS: readonly (readonly [RegExp, RegExp])[] = [
  [/\b(?:depart\w*|outbound|pickup)\b/, /\b(?:return\w*|inbound|dropoff)\b/],
  [/\barriv\w+ (?:date|day)\b/, /\bdepart\w* (?:date|day)\b/],
  [/\bdepart\w*/, /\barriv\w+/],
  [/^first\b/, /^last\b/],
];

/** A guest arrives first, and a traveller departs first. */
const STAY = [/\barriv\w+/, /\bdepart\w*/] as const;
const LODGING = /\b(?:hotels?|rooms?|accommodations?|lodging|stays?|camp\w*)\b/;

const hasRole =
  (...roles: string[]) =>
  ({ facts }: Draft): boolean =>
    roles.includes(facts.role);
export const isPoint: (draft: Draft) => boolean = hasRole("start", "end", "point");

function learn(draft: Draft, facts: Partial<InferredArgument>, ...evidence: Evidence[]): void {
  draft.facts = { ...draft.facts, ...facts, evidence: [...draft.facts.evidence, ...evidence] };
}

/** The object that an argument belongs to. `/start/dateTime` belongs where `start` does. */
const homeOf = ({ clues }: Draft): string => JSON.stringify(clues.path.slice(0, isWrapped(clues) ? -2 : -1));
const parentOf = ({ clues }: Draft): string => JSON.stringify(clues.path.slice(0, -1));

function groupsOf(drafts: readonly Draft[], keyOf: (draft: Draft) => string): Draft[][] {
  const groups = new Map<string, Draft[]>();
  for (const draft of drafts) groups.set(keyOf(draft), [...(groups.get(keyOf(draft)) ?? []), draft]);
  return [...groups.values()];
}

function pairJourneys(siblings: readonly Draft[]): void {
  const named = (words: RegExp) => siblings.filter((one) => one.facts.role === "point" && words.test(one.clues.name));
  const isStay = LODGING.test(siblings[0]?.clues.toolName ?? "");
  for (const [startWords, endWords] of isStay ? [STAY, ...JOURNEYS] : JOURNEYS) {
    const [starts, ends] = [named(startWords), named(endWords)];
    if (starts.length === 0 || ends.length === 0) continue;
    for (const start of starts)
      learn(start, { role: "start" }, { fact: "role", source: "partner", text: ends[0]?.clues.argument ?? "" });
    for (const end of ends)
      learn(end, { role: "end" }, { fact: "role", source: "partner", text: starts[0]?.clues.argument ?? "" });
    return;
  }
}

/** A `time` beside a `date` is that date's time of day, unless it is spelled with a date of its own. */
function pairClocks(siblings: readonly Draft[]): void {
  const dates = siblings.filter(
    ({ clues, facts }) =>
      /\b(?:date|day)\b/.test(clues.name) && !facts.as.some((as) => as !== "date" && as !== "pattern"),
  );
  for (const clock of siblings) {
    const { as } = clock.facts;
    if (as[0] !== "clock" && (as.length > 0 || !/\btime\b/.test(clock.clues.name))) continue;
    const namesake = dates.find(({ clues }) => clues.name.replace(/\b(?:date|day)\b/, "time") === clock.clues.name);
    const date = namesake ?? (dates.length === 1 && as[0] === "clock" ? dates[0] : undefined);
    if (date === undefined) continue;
    learn(clock, { dateArgument: date.clues.argument });
    if (!date.facts.clockArgument && (namesake || clock.facts.role !== "end"))
      learn(date, { clockArgument: clock.clues.argument });
  }
}

function pair(start: Draft, other: Draft): void {
  learn(start, { partner: other.clues.argument });
  learn(other, { partner: start.clues.argument });
}

function pairEnds(home: readonly Draft[]): void {
  const free = (...roles: string[]) => home.filter(hasRole(...roles)).filter(({ facts }) => !facts.partner);
  const ends = new Map(free("end").map((end) => [endOf(end.clues).stem, end]));
  for (const start of free("start")) {
    const end = ends.get(endOf(start.clues).stem);
    if (end && !end.facts.partner) pair(start, end);
  }
  // Ends that the description or a journey's words gave, or that are named unlike: `since` and `end_date`.
  for (const isClock of [false, true]) {
    const [starts, rest] = ["start", "end"].map((role) =>
      free(role).filter(({ facts }) => (facts.dateArgument !== undefined) === isClock),
    ) as [Draft[], Draft[]];
    const isOwnField = ({ clues }: Draft) => /ed\b|\bdue\b/.test(endOf(clues).stem);
    if (starts.length === 1 && rest.length === 1 && ![...starts, ...rest].some(isOwnField))
      pair(starts[0] as Draft, rest[0] as Draft);
  }
  const lengths = free("length").filter(({ clues }) =>
    /\b(?:duration|length|nights)\b|^(?:minutes|hours|days)$/.test(clues.name),
  );
  const starts = home.filter(hasRole("start", "point")).filter(({ facts }) => !facts.dateArgument);
  const [start] = starts.length === 1 ? starts : starts.filter(hasRole("start"));
  if (start === undefined || lengths.length !== 1) return;
  if (start.facts.partner) learn(lengths[0] as Draft, { partner: start.clues.argument });
  else pair(start, lengths[0] as Draft);
}

/** A schema often states the spelling or the zone at one end only. */
function shareFacts(draft: Draft, partner: Draft | undefined): void {
  if (partner === undefined || !isPoint(partner) || !isPoint(draft)) return;
  const from = (fact: Evidence["fact"]): Evidence => ({ fact, source: "partner", text: partner.clues.argument });
  const { as, pattern, offset, fraction, unit, zone } = partner.facts;
  const isAlike = draft.clues.type === partner.clues.type;
  const saysLess = draft.facts.as[0] === "datetime" && as[0] === "datetime" && !draft.facts.offset && offset;
  if (isAlike && as.length > 0 && (draft.facts.as.length === 0 || saysLess)) {
    learn(draft, { as, pattern, offset, fraction, unit }, from("spelling"));
    draft.isVague = partner.isVague;
  }
  if (zone && !draft.facts.zone) learn(draft, { zone }, from("zone"));
}

/** The zone argument nearest to a time: in its own object, else in one around it. Of several, its namesake. */
function zoneArgumentOf({ clues, facts }: Draft, zones: readonly Draft[]): Draft | undefined {
  for (let depth = clues.path.length - 1; depth >= 0; depth--) {
    const here = zones.filter((zone) => parentOf(zone) === JSON.stringify(clues.path.slice(0, depth)));
    if (here.length === 0) continue;
    const own = here.filter(({ clues: { name } }) => !/\b(?:target|to|output|display|response|dest\w*)\b/.test(name));
    const namesake = own.find(
      (zone) => zone.clues.name.split(" ")[0] === clues.name.split(" ")[0] || endOf(zone.clues).side === facts.role,
    );
    return own.length === 1 ? own[0] : namesake;
  }
  return undefined;
}

/** Joins the arguments of a tool that belong together. */
export function pairUp(drafts: readonly Draft[]): void {
  const points = drafts.filter(isPoint);
  for (const siblings of groupsOf(points, parentOf)) {
    pairJourneys(siblings);
    pairClocks(siblings);
  }
  for (const home of groupsOf(drafts, homeOf)) pairEnds(home);
  const byArgument = new Map(drafts.map((draft) => [draft.clues.argument, draft]));
  const zones = drafts.filter(hasRole("zone")).slice(0, 50);
  for (const draft of points) {
    shareFacts(draft, byArgument.get(draft.facts.partner ?? ""));
    learn(draft, { zoneArgument: zoneArgumentOf(draft, zones)?.clues.argument });
  }
}
