import { coreOf, sizeOf } from "../../readings/shape.js";
import { ANY_YEAR, either, noted, type When } from "../../readings/tree.js";
import { phrase } from "../matching/phrase.js";
import { anyOf, where } from "../matching/rule.js";
import { clock, looseClock } from "../rules/clocks.js";
import { within } from "../rules/compounds.js";
import { dateOf, dayNumber, month } from "../rules/dates.js";
import { endsClause, loneYear } from "../rules/numbers.js";
import type { Token } from "../tokens.js";
import { Find } from "./find.js";

const day = phrase`the? ${dayNumber}`.as((value) => dateOf(undefined, undefined, value));
const laterDay = phrase`and|or the? ${dayNumber} of? ${month}`.as(() => true);
const dayBeforeList = where(day, (tokens, end) => laterDay.match(tokens, end).length > 0);
const laterClock = phrase`or ${clock}`.as(() => true);
const hourBeforeList = where(
  phrase`${looseClock}`.as((at): When => ({ type: "time", at })),
  (tokens, end) => laterClock.match(tokens, end).length > 0,
);
const itemBefore = anyOf(dayBeforeList, hourBeforeList);
const itemAfter = where(anyOf(day, phrase`${loneYear}`.as(dateOf)), endsClause);

/** A bare number that a list makes a time: the 18 of "18 or 19 June", the 3 of "3 or 4pm", the 2016 of "2015 and 2016". */
export function itemAt(
  tokens: readonly Token[],
  start: number,
  previous: { when: When | undefined; end: number } | undefined,
): Find | undefined {
  const isListed = previous?.end === start - 1 && /^(and|or)$/.test(tokens[start - 1]?.key ?? "");
  const follows = isListed && previous.when ? coreOf(previous.when) : undefined;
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
export function besideItem(item: When, neighbour: When): When {
  const shared = borrow(item, neighbour);
  return shared ? either(shared, noted(item, { about: "extent", option: "alone", standing: "other" })) : item;
}
