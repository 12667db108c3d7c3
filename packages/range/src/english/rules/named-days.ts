import { either, noted, roughly, type When } from "../../readings/tree.js";
import { phrase } from "../matching/phrase.js";
import { anyOf, type Rule, wordIn } from "../matching/rule.js";
import { dateOf } from "./dates.js";

const MONDAY = 1;
const THURSDAY = 4;
const SUNDAY = 7;

const on = (month: number, day: number): When => dateOf(undefined, month, day);

const nthIn = (month: number, nth: number, weekday: number): When => ({
  type: "nth",
  nth,
  count: 1,
  counted: weekday,
  of: dateOf(undefined, month),
});

const daysAfter = (from: When, days: number): When => ({
  type: "shift",
  length: { amounts: [{ count: Math.abs(days), unit: "d" }], style: "words" },
  sign: days < 0 ? -1 : 1,
  from,
});

/** A day that other countries keep on another date. It is read as in the United States, but never picked. */
const inUs = (day: When): When => noted(day, { about: "place", standing: "doubtful" });

const EASTER: When = { type: "easter" };
const THANKSGIVING = nthIn(11, 4, THURSDAY);

/** Days that people name in place of a date. Which days are off work is a calendar's to say. */
export const namedDay: Rule<When> = anyOf(
  phrase`christmas day?`.as(() => on(12, 25)),
  phrase`christmas eve`.as(() => on(12, 24)),
  phrase`boxing day`.as(() => on(12, 26)),
  phrase`new year|years day?`.as(() => on(1, 1)),
  phrase`new_year_eve|new_years_eve|nye`.as(() => on(12, 31)),
  phrase`st|saint? .? valentine|valentines day`.as(() => on(2, 14)),
  phrase`st|saint .? patrick|patricks|paddy day`.as(() => on(3, 17)),
  phrase`april fool|fools day?`.as(() => on(4, 1)),
  phrase`earth day`.as(() => on(4, 22)),
  phrase`may day`.as(() => on(5, 1)),
  phrase`juneteenth`.as(() => on(6, 19)),
  phrase`halloween`.as(() => on(10, 31)),
  phrase`veterans|veteran day`.as(() => on(11, 11)),
  phrase`easter sunday|day?`.as(() => EASTER),
  phrase`easter monday`.as(() => daysAfter(EASTER, 1)),
  phrase`good friday`.as(() => daysAfter(EASTER, -2)),
  phrase`palm sunday`.as(() => daysAfter(EASTER, -7)),
  phrase`ash wednesday`.as(() => daysAfter(EASTER, -46)),
  phrase`black friday`.as(() => daysAfter(THANKSGIVING, 1)),
  phrase`cyber monday`.as(() => daysAfter(THANKSGIVING, 4)),
  phrase`mlk|martin_luther_king ,? jr? .? day`.as(() => nthIn(1, 3, MONDAY)),
  phrase`presidents|president day`.as(() => nthIn(2, 3, MONDAY)),
  phrase`memorial day`.as(() => nthIn(5, -1, MONDAY)),
  phrase`columbus day`.as(() => nthIn(10, 2, MONDAY)),
  phrase`thanksgiving day?`.as(() => inUs(THANKSGIVING)),
  phrase`independence day`.as(() => inUs(on(7, 4))),
  phrase`labor day`.as(() => inUs(nthIn(9, 1, MONDAY))),
  phrase`mother|mothers day`.as(() => inUs(nthIn(5, 2, SUNDAY))),
  phrase`father|fathers day`.as(() => inUs(nthIn(6, 3, SUNDAY))),
);

/** A northern season from its first month: by whole months, and from solstice to equinox. */
function seasonFrom(month: number): When {
  const later = (months: number): number => ((month + months - 1) % 12) + 1;
  const byMonths: When = { type: "range", from: dateOf(undefined, month), to: dateOf(undefined, later(2)) };
  const bySun: When = { type: "range", from: on(month, 21), to: on(later(3), 20) };
  return roughly(
    either(
      ...[byMonths, bySun].map((days, n) =>
        noted(days, { about: "place", option: `season ${n}`, standing: "doubtful", oddness: n }),
      ),
    ),
  );
}

export const season: Rule<When> = phrase`${wordIn({ spring: 3, summer: 6, autumn: 9, fall: 9, winter: 12 })}`.as(
  seasonFrom,
);
