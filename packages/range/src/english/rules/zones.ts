import { formatOffset } from "@time/instant";
import { findZone } from "@time/zone";
import type { SaidZone } from "../../readings/tree.js";
import { phrase } from "../matching/phrase.js";
import { idOf, needOf } from "../matching/pruning.js";
import { anyOf, maybe, Rule, token, where, wordIn } from "../matching/rule.js";
import { MOST_UNKNOWN_WORDS } from "../matching/runs.js";
import { ZONE_NAME } from "../tokens.js";
import { ABBREVIATIONS, ALSO_WORDS, US_REGIONS, zoneOfPlace } from "../zone-names.js";
import { digits } from "./numbers.js";

const MOST_OFFSET_HOURS = 14;

function offsetOf(sign: number, hours: number, minutes = 0): SaidZone | undefined {
  const offsetSec = sign * (hours * 3600 + minutes * 60) + 0;
  return hours <= MOST_OFFSET_HOURS && minutes < 60
    ? { name: formatOffset(offsetSec), meanings: [{ offsetSec }] }
    : undefined;
}

const sign = wordIn({ "+": 1, "-": -1 });

const fullOffset = anyOf(
  phrase`${sign} ~ ${digits(0, 99, 2)} ~ : ~ ${digits(0, 59, 2)}`.as(offsetOf),
  phrase`${sign} ~ ${digits(0, 9999, 4)}`.as((side, both) => offsetOf(side, Math.floor(both / 100), both % 100)),
);

const offset = anyOf(
  fullOffset,
  // The tz database's own abbreviation where a place has none, as Dubai's +04.
  where(
    phrase`${sign} ~ ${digits(0, 14, 2)}`.as(offsetOf),
    (tokens, end, start) => !tokens[start]?.isGlued && !tokens[end]?.isGlued,
  ),
  phrase`utc|gmt ${fullOffset}`.as((zone) => zone),
  phrase`utc|gmt ${sign} ${digits(0, 99)} ${maybe(phrase`~ : ~ ${digits(0, 59, 2)}`.as((minutes) => minutes))}`.as(
    offsetOf,
  ),
);

const abbreviation = token(Object.keys(ABBREVIATIONS), ({ key, text }): SaidZone | undefined =>
  ALSO_WORDS.has(key) && text !== key.toUpperCase()
    ? undefined
    : { name: key.toUpperCase(), meanings: ABBREVIATIONS[key] ?? [] },
);

const byRules = (zone: string): SaidZone => ({ name: zone, meanings: [{ zone }] });

const region = token(Object.keys(US_REGIONS), ({ key }) => key);

/** The words up to "time", as in "New York time", if `read` knows them. */
function wordsBeforeTime<Value>(read: (words: string) => Value | undefined): Rule<Value> {
  return new Rule(() => ({
    starts: undefined,
    needs: needOf([idOf("time"), idOf("timezone")]),
    match(tokens, at) {
      const words = tokens.slice(at, at + MOST_UNKNOWN_WORDS + 1);
      const count = words.findIndex(({ key }) => key === "time" || key === "timezone");
      const value =
        count > 0
          ? read(
              words
                .slice(0, count)
                .map(({ text }) => text.toLowerCase())
                .join(" "),
            )
          : undefined;
      return value === undefined ? [] : [{ value, end: at + count + 1 }];
    },
  }));
}

const named = anyOf(
  offset,
  phrase`coordinated_universal_time|universal_time|greenwich_mean_time`.as(() => offsetOf(1, 0)),
  phrase`${abbreviation} time?`.as((zone) => zone),
  phrase`${token([ZONE_NAME], ({ text }) => findZone(text) && byRules(text))} time?`.as((zone) => zone),
  phrase`us? ${region} ${wordIn({ standard: "st", daylight: "dt" })} time`.as((name, kind) => ({
    name: `${name[0]}${kind}`.toUpperCase(),
    meanings: ABBREVIATIONS[`${name[0]}${kind}`]?.slice(0, 1) ?? [],
  })),
  // "3pm Central" is a zone, and "3pm Central Park" is not.
  where(
    phrase`us? ${region} time?`.as((name) => byRules(US_REGIONS[name] as string)),
    (tokens, end) => tokens[end - 1]?.key === "time" || !/^[A-Z][a-z]/.test(tokens[end]?.text ?? ""),
  ),
  wordsBeforeTime((words) => zoneOfPlace(words.replace(/ standard$/, ""))),
);

/** A zone, in any of the ways that people name one. */
export const zone: Rule<SaidZone> = anyOf(
  named,
  phrase`( ${named} )`.as((said) => said),
  phrase`[ ${named} ]`.as((said) => said),
  // JavaScript's dates end with the zone's long name, which adds nothing to the offset.
  phrase`${offset} ( ${wordsBeforeTime(() => true)} )`.as((said) => said),
  phrase`${abbreviation} ( ${named} )`.as((short, said) => (short.meanings.length === 1 ? short : said)),
  phrase`${offset} ( ${named} )`.as((said) => said),
);
