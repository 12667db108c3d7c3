// Which end of a range a name speaks of.
import type { Clues } from "./clues.js";
import { anyWord } from "./name-words.js";

export type Side = "start" | "end";

/** Words for an end of a range. Those of an earlier row decide: `end_date_gte` is a start. */
const SIDES: readonly Readonly<Record<Side, RegExp>>[] = [
  { start: anyWord("not before|no earlier"), end: anyWord("not after|no later") },
  {
    start: anyWord("gte?|ge|after|since|newer|greater|later"),
    end: anyWord("lte?|le|before|until|till|older|less|earlier|through|thru|upto"),
  },
  {
    start: anyWord("from|min|minimum|oldest|earliest|lower|desde|von"),
    end: anyWord("^to|to$|to(?= date| time)|max|maximum|latest|newest|upper|hasta|bis"),
  },
  {
    start: anyWord(
      "start|starts|starting|started|begin|begins|beginning|checkin|dtstart|beg|bgn|strt|sdate|stime|inicio|inicial|debut",
    ),
    end: anyWord(
      "end|ends|ending|ended|stop|stopped|finish|finished|checkout|dtend|edate|etime|(?<=(?:fecha|date|data|hora) )(?:fin|fim|final)",
    ),
  },
];

/** The side that a name speaks of, and the rest of the name and the row of its word, which both ends of a range share. */
interface NamedEnd {
  readonly side?: Side;
  readonly stem: string;
  readonly row?: number;
}

function sideIn(name: string): NamedEnd {
  const row = SIDES.find(({ start, end }) => start.test(name) !== end.test(name));
  if (row === undefined) return { stem: name };
  const side = row.start.test(name) ? "start" : "end";
  return { side, row: SIDES.indexOf(row), stem: name.replace(row[side], "").replace("  ", " ").trim() };
}

/** Whether an argument is one key of an object that is itself a time: the `dateTime` of `start`. */
export function isWrapped({ name, parent }: Clues): boolean {
  return (
    /^(?:date|time|datetime|timestamp|value)$/.test(name) &&
    (sideIn(parent).side !== undefined || /\bdue\b/.test(parent))
  );
}

/** The name to judge by. A key such as `dateTime` or `gte` takes its meaning from the key that holds it. */
export function fullName(clues: Clues): string {
  return isWrapped(clues) || sideIn(clues.name).stem === "" ? `${clues.parent} ${clues.name}`.trim() : clues.name;
}

export const endOf = (clues: Clues): NamedEnd => sideIn(fullName(clues));
