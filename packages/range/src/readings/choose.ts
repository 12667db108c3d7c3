import { type Choice, formatDate, formatTimestamp, type TimeError, type Timestamp } from "@time/instant";
import { describeInterval, describeTimestamp } from "../describe/describe.js";
import { type Candidate, countOthers, distanceOf, isAgainst, leaningOf } from "./candidates.js";
import { CLEARLY_NEARER, type End, groupsOf, isPoint, variantOf } from "./meaning.js";
import { refusal, type Scope } from "./scope.js";
import type { ClockChangeNote } from "./times-of-day.js";
import type { Assumption, Note, When } from "./tree.js";

/** The most readings that a mention has, and the most choices that an error has. */
export const MOST_READINGS = 4;

/** Why a text is asked about, by what it leaves unsaid. The first that applies is given. */
const REASONS: Partial<Record<Assumption, string>> = {
  "date-order": "Its order would be a guess.",
  "am-pm": "It needs am or pm.",
  anchor: "It counts from a time that it does not name.",
  place: "Its date depends on the place.",
  zone: "Its zone could mean several offsets.",
  day: "It needs a day.",
  week: "It does not say which week.",
  month: "It does not say which month.",
  year: "It does not say which year.",
};

const isAbout = ({ notes }: Candidate, about: Assumption): boolean => notes.some((note) => note.about === about);

/** Text that means this time alone, and the time in words. */
export function choiceOf(one: Candidate, scope: Scope): Choice {
  const { from, to, source } = one;
  const spell = (end: End | null, instant: Timestamp, back = 0): string =>
    typeof end === "number" ? formatDate(end - back) : formatTimestamp(instant);
  if (!to) {
    const description = `From ${describeTimestamp(from as Timestamp, scope.zone)} on`;
    return { description, spelling: `${spell(source.from, from as Timestamp)} onwards` };
  }
  if (!from)
    return { description: `Before ${describeTimestamp(to, scope.zone)}`, spelling: `before ${spell(source.to, to)}` };
  if (isPoint(one)) return { description: describeTimestamp(from, scope.zone), spelling: formatTimestamp(from) };
  const [first, last] = [spell(source.from, from), spell(source.to, to, 1)];
  return {
    description: describeInterval({ from, to }, scope.zone),
    spelling: first === last ? first : `${first}..${last}`,
  };
}

/** The sentence that offers choices. */
export const didYouMean = (choices: readonly Choice[]): string =>
  `Did you mean "${choices.map(({ spelling }) => spelling).join('" or "')}"?`;

/** Whether a note of one candidate is what keeps it from being the only one. */
function isInQuestion({ option, standing }: Note, one: Candidate, left: readonly Candidate[]): boolean {
  if (standing) return true;
  const lacksOption = ({ notes }: Candidate): boolean => !notes.some((note) => note.option === option);
  return left.some(option ? lacksOption : (other) => other !== one && variantOf(other) === variantOf(one));
}

/** The error that asks which is meant. Only those that pass `isOffered` are among its choices. */
export function ambiguity(
  left: readonly Candidate[],
  scope: Scope,
  isOffered: (one: Candidate) => boolean = () => true,
): TimeError {
  const choices = left
    .filter(isOffered)
    .slice(0, MOST_READINGS)
    .map((one) => choiceOf(one, scope));
  const change = left[0]?.notes.find((note): note is ClockChangeNote => note.about === "offset");
  if (change)
    return refusal(scope, "a time that the clocks show once", `${change.fault}. ${didYouMean(choices)}`, choices);
  const about = (Object.keys(REASONS) as Assumption[]).find((name) =>
    left.some((one) => one.notes.some((note) => note.about === name && isInQuestion(note, one, left))),
  );
  const reason = about ? REASONS[about] : left.length > 1 ? "It can be read in several ways." : "It is not exact.";
  return refusal(scope, "a time with one reading", `${reason} ${didYouMean(choices)}`, choices);
}

/** Keeps the occurrence that is clearly meant, if one is. */
function settleOccurrence(group: Candidate[], hasLeaning: boolean, scope: Scope): Candidate[] {
  if (group.length === 1) return group;
  const away = (one: Candidate): number => Math.abs(distanceOf(one, scope));
  const [first, second] = [...group].sort((a, b) => away(a) - away(b)) as [Candidate, Candidate];
  // On a Friday, "Friday" stays open: whoever means today would likelier say so.
  const isClear = isAbout(first, "year")
    ? hasLeaning || away(first) * CLEARLY_NEARER <= away(second)
    : hasLeaning && !isAbout(first, "week");
  return isClear ? [first] : group;
}

/** The candidates that the manual's rules and the context leave. */
export function narrow(candidates: readonly Candidate[], when: When, scope: Scope): readonly Candidate[] {
  if (candidates.length === 1) return candidates;
  const fewest = Math.min(...candidates.map(countOthers));
  const ruled = candidates.filter((one) => countOthers(one) === fewest);
  const leaning = leaningOf(when, scope);
  // A leaning may settle am or pm, but never the order of a date's numbers or a zone.
  const leanable = (one: Candidate): string =>
    variantOf({ ...one, notes: one.notes.filter(({ about }) => about !== "am-pm" && about !== "week") });
  const leaned = groupsOf(ruled, leanable).flatMap((group) => {
    const onSide = group.filter((one) => !isAgainst(leaning, one, scope));
    return onSide.length > 0 ? onSide : group;
  });
  const kept = groupsOf(leaned, variantOf).flatMap((group) => settleOccurrence(group, leaning !== undefined, scope));
  return candidates.filter((one) => kept.includes(one));
}

/** The candidate that may be taken without asking, if there is one. */
export const onlyOf = ([first, second]: readonly Candidate[]): Candidate | undefined =>
  second || first?.notes.some(({ standing }) => standing === "doubtful") ? undefined : first;
