import { coreOf } from "../../readings/shape.js";
import type { Nodes, When } from "../../readings/tree.js";
import { DAY_PARTS } from "../lexicon.js";
import { ISO_DATE, NUMBER, type Token } from "../tokens.js";
import { DOUBTS } from "./doubts.js";
import { CUES, Find, isCapitalised, isWord, setOf } from "./find.js";

/** Words after which a number names a thing. */
const LABELS =
  setOf(`version v ver release build port order ticket issue room line lines page pages row rows chapter section
  step steps item items id no number pr rfc error code flight route model ratio score scale size aspect verse suite gate floor
  seat serial sku apartment apt pin zip figure cell answer question`);
const MOST_WORDS_AFTER_COMPARE = 5;
const OPENERS = setOf("- to than or after before of on at from in");

const isLowerCase = ({ text }: Token): boolean => /^[a-z]/.test(text);
const isNamePart = (one: Token | undefined): boolean => isWord(one) || one?.key === NUMBER;

/** Whether a phrase goes on from a name, a number or a path, as in `v3.10.2`, `$19.99` and `notes/2024-03-01.md`. */
function continuesAName(find: Find): boolean {
  const before = find.before();
  if (!before || !find.first.isGlued) return false;
  if (isNamePart(before) || "$€£¥#_/\\".includes(before.key)) return true;
  if (!before.isGlued) return false;
  if (find.before(2)?.key === NUMBER) return ".:,-+".includes(before.key);
  // `date.now`, and the line and column of `main.ts:12:30`.
  if (before.key === ".") return isLowerCase(find.first) && isWord(find.before(2)) && !find.reads(/ /);
  if (before.key === ":") return find.before(3)?.key === "." && find.before(2)?.isGlued === true;
  // A whole date may follow a name and a dash, as in report-2026-03-01.
  return before.text === "-" && isWord(find.before(2)) && find.first.key !== ISO_DATE;
}

function startsAName(find: Find): boolean {
  const [after, next] = [find.after(), find.after(2)];
  if (!after?.isGlued) return false;
  if (isNamePart(after) || "%_°".includes(after.key)) return true;
  if (!next?.isGlued) return false;
  if (next.key === NUMBER) return ".:,-/".includes(after.key);
  // `monday.com` and `today()`.
  const isCode =
    after.key === "." ? isLowerCase(next) && find.reads(/^[a-z]+$/) : after.key === "(" && next.key === ")";
  return isCode || (after.key === "/" && find.last.key === NUMBER);
}

/** "Room 12" and "version 3.10.2", but not "release 5 March". */
function isLabel(find: Find): boolean {
  if (!LABELS.has(find.cue) || find.when.type === "zoned") return false;
  if (find.first.key !== NUMBER) return /^(cell|answer|question|model)$/.test(find.cue) && find.reads(/^[qh] Number$/);
  const isVerb = /^(release|order|build|route)$/.test(find.cue);
  return !find.reads(/^Number ((: Number )?[ap]m|st|nd|rd|th)\b/) && !(isVerb && find.reads(/ [a-z]{3,}/));
}

/** "The Sunday Times" and "USA Today". */
function isTitle(find: Find): boolean {
  if (!isCapitalised(find.last) || !find.reads(/^(the )?[a-z]+day$/) || CUES.has(find.cue)) return false;
  if (find.last.key === "today") return /^[A-Z]{3,}$/.test(find.before()?.text ?? "");
  return find.tokens[find.end - 2]?.key === "the" && isCapitalised(find.after());
}

/** The time in "Good evening, 9:00 suits me" starts after the greeting. */
const isGreeting = (find: Find): boolean => find.before()?.key === "good" && Object.hasOwn(DAY_PARTS, find.first.key);

/** "After 3" and "by May" are as doubtful as the time that they open with. */
function isFalseOpenEnd(find: Find, { of }: Nodes["open"]): boolean {
  const core = coreOf(of);
  if (core.type === "now" || (core.type === "shift" && find.reads(/than|over|least/))) return false;
  if (core.type !== "time") {
    const skipped = find.words.findIndex(({ key }, n) => n > 0 && !OPENERS.has(key));
    return isFalseFind(new Find(of, find.tokens, find.start + skipped, find.end));
  }
  const isBare =
    !core.on && !core.part && core.at?.style !== "12h" && of.type !== "zoned" && !find.reads(/:|oclock|midnight/);
  const isHour = core.at?.style === "either" && core.at.unit === "h" && find.reads(/^(until|since|after|before) /);
  return isBare && !(isHour && find.endsClause);
}

/** "Compare this week to last week" names two times, and no range. */
function isComparison(find: Find): boolean {
  const lead = find.tokens.slice(Math.max(0, find.start - MOST_WORDS_AFTER_COMPARE), find.start);
  return lead.some(({ key }) => /^compar(e|ing)$/.test(key)) && find.reads(/^(?!from ).* to /);
}

/** In "Mon to Wed, 9am to 5pm", the days do not end at 9am. */
const takesOpeningHour = (find: Find, { from, to }: Nodes["range"]): boolean =>
  coreOf(from).type !== "time" &&
  coreOf(to).type === "time" &&
  /^(to|-|until)$/.test(find.after()?.key ?? "") &&
  find.after(2)?.key === NUMBER;

/** Whether a phrase holds no time where it stands: "we may", "version 3.10.2", "order 6005". */
export function isFalseFind(find: Find): boolean {
  if (continuesAName(find) || startsAName(find) || isLabel(find) || isTitle(find) || isGreeting(find)) return true;
  const core = coreOf(find.when);
  if (core.type === "range" && (isComparison(find) || takesOpeningHour(find, core))) return true;
  if (core.type === "open") return isFalseOpenEnd(find, core);
  if (find.first.key === "from" && core.type !== "range" && core.type !== "time" && core.type !== "lasting") {
    return isFalseFind(new Find(find.when, find.tokens, find.start + 1, find.end));
  }
  const doubt = DOUBTS[core.type] as ((one: Find, node: When) => boolean) | undefined;
  return doubt?.(find, core) ?? false;
}
