import { coreOf, sizeOf } from "../../readings/shape.js";
import { ANY_YEAR, either, noted, type When } from "../../readings/tree.js";
import { phrase } from "../matching/phrase.js";
import { anyOf, where } from "../matching/rule.js";
import { clock, looseClock } from "../rules/clocks.js";
import { within } from "../rules/compounds.js";
import { dateOf, dayNumber, month } from "../rules/dates.js";
import { endsClause, loneYear, ordinal } from "../rules/numbers.js";
import type { Token } from "../tokens.js";
import { Find } from "./find.js";

/** Some tokens that name a time. There is no `when` if they are not understood in full. */
export interface Phrase {
  when: When | undefined;
  readonly start: number;
  readonly end: number;
}

const day = phrase`the? ${dayNumber}`.as((value) => dateOf(undefined, undefined, value));
const laterDay = phrase`and|or the? ${dayNumber} of? ${month}`.as(() => true);
const dayBeforeList = where(day, (tokens, end) => laterDay.match(tokens, end).length > 0);
const listGoesOn = phrase`the? ${anyOf(ordinal, loneYear)} ,|and|or`.as(() => true);
const laterClock = phrase`or ${clock}`.as(() => true);
const hourBeforeList = where(
  phrase`${looseClock}`.as((at): When => ({ type: "time", at })),
  (tokens, end) => laterClock.match(tokens, end).length > 0,
);
const itemBefore = anyOf(dayBeforeList, hourBeforeList);
const itemAfter = where(anyOf(day, phrase`${loneYear}`.as(dateOf)), endsClause);

/** How the tokens between two times join them in a list, if they do. */
function linkOf(tokens: readonly Token[], from: number, to: number): "comma" | "last" | undefined {
  if (to - from > 3) return undefined;
  const words = tokens
    .slice(from, to)
    .map(({ key }) => key)
    .join(" ");
  return words === "," ? "comma" : /^((, )?(or|and)( on| at)?|\/)$/.test(words) ? "last" : undefined;
}

/** A bare number that a list makes a time: the 18 of "18 or 19 June", the 3 of "3 or 4pm", the 2016 of "2015 and 2016". */
export function itemAt(tokens: readonly Token[], start: number, previous: Phrase | undefined): Find | undefined {
  const link = previous && linkOf(tokens, previous.end, start);
  // After a comma, only the likes of the 11th in "Oct 10th, 11th and 12th".
  const isListed = link === "last" || (link === "comma" && listGoesOn.match(tokens, start).length > 0);
  const follows = isListed && previous?.when ? coreOf(previous.when) : undefined;
  const match =
    follows?.type === "date"
      ? itemAfter.match(tokens, start).find(({ value }) => sizeOf(value) === sizeOf(follows))
      : itemBefore.match(tokens, start)[0];
  return match && new Find(match.value, tokens, start, match.end);
}

/** What `item` means with the parts that only its neighbour in a list says, if it lacks any. */
function borrow(item: When, neighbour: When): When | undefined {
  if (item.type === "zoned") {
    const of = borrow(item.of, coreOf(neighbour));
    return of && { ...item, of };
  }
  if (neighbour.type === "zoned") {
    return { ...neighbour, of: borrow(item, neighbour.of) ?? item };
  }
  const other = coreOf(neighbour);
  if (item.type === "time" && other.type === "time" && other.on) {
    const on = item.on ? borrow(item.on, other.on) : other.on;
    return on && { ...item, on };
  }
  if (other.type === "within" && sizeOf(other.outer) !== "d") return within(item, other.outer);
  if (item.type === "nth" && other.type === "nth" && item.counted === other.counted) {
    return item.of === ANY_YEAR && other.of !== ANY_YEAR ? { ...item, of: other.of } : undefined;
  }
  if (other.type !== "date" || item.type !== "date" || sizeOf(item) !== sizeOf(other)) return undefined;
  const date = { ...item, month: item.month ?? other.month, year: item.year ?? other.year };
  return date.month !== item.month || date.year !== item.year ? date : undefined;
}

/** An item of a list such as "Monday or Tuesday next week", read with what its neighbour says, and else alone. */
function besideItem(item: When, neighbour: When): When {
  const shared = borrow(item, neighbour);
  return shared ? either(shared, noted(item, { about: "extent", option: "alone", standing: "other" })) : item;
}

/** Gives each item of a list what its first or its last alone says. Commas make a list only before "and" or "or". */
export function shareInLists(phrases: readonly Phrase[], tokens: readonly Token[]): void {
  const said = phrases.map(({ when }) => when);
  const share = (to: number, from: number): void => {
    const [item, own, other] = [phrases[to] as Phrase, said[to], said[from]];
    if (own && other && item.when === own) item.when = besideItem(own, other);
  };
  let first = 0;
  for (let n = 1; n < phrases.length; n++) {
    const link = linkOf(tokens, (phrases[n - 1] as Phrase).end, (phrases[n] as Phrase).start);
    if (link === "comma") continue;
    for (let item = first; link && item < n; item++) {
      share(item, n);
      share(item + 1, first);
    }
    if (link) share(n, n - 1);
    first = n;
  }
}
