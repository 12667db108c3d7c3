import { fromUnsaid, NOW, roughly, type SaidLength, shift, type When } from "../../readings/tree.js";
import { phrase } from "../matching/phrase.js";
import { anyOf, type Rule, where, wordIn } from "../matching/rule.js";
import { length, lengthBetween } from "./lengths.js";
import { about } from "./numbers.js";

const loosely = (isLoose: boolean | undefined, when: When): When => (isLoose ? roughly(when) : when);

/** Which way the words after a length point from now. */
const awayFromNow = anyOf<1 | -1>(
  phrase`from_now|from_right_now|from_this_moment|hence|out`.as(() => 1),
  phrase`ago|back|before_now`.as(() => -1),
);

/** "In 20 minutes", "3 days ago" and `now + 2h`. */
export const fromNow: Rule<When> = anyOf<When>(
  phrase`in|after ${about} another|some|just|only|exactly|like? ${length} time|from_now|or_so?`.as((isLoose, by) =>
    loosely(isLoose, shift(NOW, 1, by)),
  ),
  phrase`${about} ${length} or_so? ${awayFromNow}`.as((isLoose, by, sign) => loosely(isLoose, shift(NOW, sign, by))),
  phrase`${length} ${wordIn({ later: 1, earlier: -1 } as const)}`.as((by, sign) => fromUnsaid(shift(NOW, sign, by))),
  where(
    phrase`${length} before|prior|beforehand`.as((by) => fromUnsaid(shift(NOW, -1, by))),
    (tokens, end) => /^[.,;!?]?$/.test(tokens[end]?.key ?? ""),
  ),
  phrase`now ${wordIn({ "+": 1, plus: 1, "-": -1, minus: -1 } as const)} ${length}`.as((sign, by) =>
    shift(NOW, sign, by),
  ),
);

function between([least, most]: readonly [SaidLength, SaidLength], sign: 1 | -1): When {
  const [near, far] = [shift(NOW, sign, least), shift(NOW, sign, most)];
  return roughly(sign > 0 ? { type: "range", from: near, to: far } : { type: "range", from: far, to: near });
}

/** "In 2-3 days" and "a week or two ago" are the stretch between the two. */
export const betweenOffsets: Rule<When> = anyOf(
  phrase`in ${about} ${lengthBetween} time?`.as((_, bounds) => between(bounds, 1)),
  phrase`${about} ${lengthBetween} ${awayFromNow}`.as((_, bounds, sign) => between(bounds, sign)),
);
