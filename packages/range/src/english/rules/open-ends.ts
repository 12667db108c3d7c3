import { sizeOf } from "../../readings/shape.js";
import { either, NOW, type Node, noted, shift, type When } from "../../readings/tree.js";
import { phrase } from "../matching/phrase.js";
import { anyOf, type Rule, where } from "../matching/rule.js";
import { looseClock } from "./clocks.js";
import { span } from "./compounds.js";
import { length } from "./lengths.js";
import { endsClause } from "./numbers.js";

import { bareClock, isStretch, point, starting } from "./ranges.js";

const openSide = anyOf<Node<"open">["side"]>(
  phrase`ever? since`.as(() => "since"),
  phrase`on_or_after|at_or_after|no_earlier_than|no_sooner_than|not_before|not_until|as_of|effective`.as(() => "from"),
  phrase`${starting}`.as(() => "from"),
  phrase`on_or_before|at_or_before|no_later_than|not_later_than|by|through|up_to_and_including`.as(() => "by"),
  phrase`anytime|any_time|sometime? after|later_than|post_-`.as(() => "after"),
  phrase`anytime|any_time|sometime? before|prior_to|earlier_than|ahead_of|pre_-`.as(() => "before"),
  phrase`until|up_to|up_until ,? but? not_including|excluding ,?`.as(() => "before"),
  phrase`until|up_to|up_until`.as(() => "until"),
);

const open = (to: Node<"open">["side"], of: When): When | undefined =>
  isStretch(of) ? undefined : { type: "open", side: to, of };

/** One end alone: "since Monday", "by 5pm". */
export const openEnded: Rule<When> = anyOf<When>(
  phrase`${openSide} ${point}`.as(open),
  phrase`${openSide} ${bareClock}`.as(open),
  phrase`${openSide} ${looseClock} on? ${span}`.as((side, at, on) =>
    sizeOf(on) === "d" && at.style === "either" && at.unit === "h" ? open(side, { type: "time", on, at }) : undefined,
  ),
  phrase`from? ${point} onwards|and_after|or_later|and_later|or_after|forward|at_the_earliest`.as((of) =>
    open("from", of),
  ),
  where(
    phrase`from ${point} on`.as((of) => open("from", of)),
    endsClause,
  ),
  phrase`${point} or_earlier|or_before|and_earlier|at_the_latest`.as((of) => open("by", of)),
  phrase`more_than|over|at_least|longer_than ${length} ago`.as((by) => open("before", shift(NOW, -1, by))),
  phrase`older_than ${length}`.as((by) => open("before", shift(NOW, -1, by))),
  phrase`more_than|over|at_least ${length} from_now|from_today|away`.as((by) => open("from", shift(NOW, 1, by))),
  phrase`in more_than|over|at_least ${length}`.as((by) => open("from", shift(NOW, 1, by))),
  // "Logs from Monday" are that day's, or all since.
  phrase`from ${point}`.as((of) => {
    const onwards = open("from", of);
    return onwards && sizeOf(of)
      ? either(of, noted(onwards, { about: "extent", option: "onwards", oddness: 3 }))
      : onwards;
  }),
);
