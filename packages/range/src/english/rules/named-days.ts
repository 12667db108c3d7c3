import { either, noted, roughly, shift, type When } from "../../readings/tree.js";
import { WEEKDAYS } from "../lexicon.js";
import { phrase } from "../matching/phrase.js";
import { anyOf, type Rule, wordIn } from "../matching/rule.js";
import { dateOf } from "./dates.js";
import { lengthOf } from "./lengths.js";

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

const daysAfter = (from: When, days: number): When =>
  shift(from, days < 0 ? -1 : 1, lengthOf(Math.abs(days), ["d", 1]));

/** A day that other countries keep on another date. It is read as in the United States, but never picked. */
const inUs = (day: When): When => noted(day, { about: "place", standing: "doubtful" });

const THANKSGIVING = nthIn(11, 4, THURSDAY);

/** The names that need the word "day" after them. */
const BEFORE_DAY: Readonly<Record<string, When>> = {
  mlk: nthIn(1, 3, MONDAY),
  groundhog: on(2, 2),
  president: nthIn(2, 3, MONDAY),
  presidents: nthIn(2, 3, MONDAY),
  earth: on(4, 22),
  may: on(5, 1),
  mother: inUs(nthIn(5, 2, SUNDAY)),
  mothers: inUs(nthIn(5, 2, SUNDAY)),
  memorial: nthIn(5, -1, MONDAY),
  father: inUs(nthIn(6, 3, SUNDAY)),
  fathers: inUs(nthIn(6, 3, SUNDAY)),
  canada: on(7, 1),
  independence: inUs(on(7, 4)),
  bastille: on(7, 14),
  labor: inUs(nthIn(9, 1, MONDAY)),
  columbus: nthIn(10, 2, MONDAY),
  armistice: on(11, 11),
  remembrance: on(11, 11),
  veteran: on(11, 11),
  veterans: on(11, 11),
  boxing: on(12, 26),
};

/** The names that "day" may follow. */
const ALONE: Readonly<Record<string, When>> = {
  epiphany: on(1, 6),
  valentine: on(2, 14),
  valentines: on(2, 14),
  juneteenth: on(6, 19),
  halloween: on(10, 31),
  thanksgiving: inUs(THANKSGIVING),
  christmas: on(12, 25),
  nye: on(12, 31),
};

const SAINTS_DAYS: Readonly<Record<string, When>> = {
  valentine: on(2, 14),
  valentines: on(2, 14),
  david: on(3, 1),
  patrick: on(3, 17),
  patricks: on(3, 17),
  paddy: on(3, 17),
  george: on(4, 23),
  andrew: on(11, 30),
};

/** The feasts that move with Easter and are named with their weekday, by their days from it. */
const FEASTS_WITH_WEEKDAY: Readonly<Record<string, readonly number[]>> = {
  shrove: [-47],
  fat: [-47],
  ash: [-46],
  palm: [-7],
  maundy: [-3],
  holy: [-3, -2, -1],
  good: [-2],
  easter: [0, 1],
  ascension: [39],
  whit: [49, 50],
  pentecost: [49, 50],
  trinity: [56],
};

const isOnWeekday = (fromEaster: number, weekday: number): boolean => (fromEaster - weekday) % 7 === 0;

const daysFromEaster = anyOf(
  phrase`${wordIn(FEASTS_WITH_WEEKDAY)} ${wordIn(WEEKDAYS)}`.as((feasts, weekday) =>
    feasts.find((days) => isOnWeekday(days, weekday)),
  ),
  phrase`${wordIn({ easter: 0, pentecost: 49, whitsun: 49 })} day?`.as((days) => days),
  phrase`${wordIn({ pancake: -47, ascension: 39 })} day`.as((days) => days),
  phrase`mardi_gras`.as(() => -47),
  phrase`corpus_christi_day|feast_of_corpus_christi`.as(() => 60),
);

function feastOf(church: "western" | "orthodox", days: number): When {
  const easter: When = { type: "easter", church };
  return days === 0 ? easter : daysAfter(easter, days);
}

/** Days that people name in place of a date. Which days are off work is a calendar's to say. */
export const namedDay: Rule<When> = anyOf(
  phrase`${wordIn(BEFORE_DAY)} day`.as((day) => day),
  phrase`${wordIn(ALONE)} day?`.as((day) => day),
  phrase`st|saint .? ${wordIn(SAINTS_DAYS)} day`.as((day) => day),
  phrase`${daysFromEaster}`.as((days) => feastOf("western", days)),
  phrase`orthodox ${daysFromEaster}`.as((days) => feastOf("orthodox", days)),
  phrase`new year|years day?`.as(() => on(1, 1)),
  phrase`martin_luther_king|mlk ,? jr? .? day`.as(() => BEFORE_DAY.mlk),
  phrase`april_fool|april_fools day?`.as(() => on(4, 1)),
  phrase`cinco_de_mayo`.as(() => on(5, 5)),
  phrase`indigenous_peoples_day|indigenous_people_day|canadian_thanksgiving`.as(() => nthIn(10, 2, MONDAY)),
  phrase`all_saints_day`.as(() => on(11, 1)),
  phrase`all_souls_day`.as(() => on(11, 2)),
  phrase`black_friday`.as(() => daysAfter(THANKSGIVING, 1)),
  phrase`cyber_monday`.as(() => daysAfter(THANKSGIVING, 4)),
  phrase`christmas_eve`.as(() => on(12, 24)),
  phrase`x_-_mas day?`.as(() => ALONE.christmas),
  phrase`new_year_eve|new_years_eve`.as(() => ALONE.nye),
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
