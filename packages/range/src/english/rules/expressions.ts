import { type ClockTime, either, noted, roughly, type When } from "../../readings/tree.js";
import { phrase } from "../matching/phrase.js";
import { anyOf, both, type Rule } from "../matching/rule.js";
import { lateHours } from "./clocks.js";
import { monthAndDay } from "./dates.js";
import { length } from "./lengths.js";
import { moment } from "./moments.js";
import { about } from "./numbers.js";
import { betweenOffsets } from "./offsets.js";

import { openEnded } from "./open-ends.js";
import { point, range } from "./ranges.js";
import { oneUnit, rollingWindow } from "./rolling.js";

const bareLength = phrase`${about} ${length} long?`.as((isRough, by): When => {
  const when: When = { type: "length", length: by };
  return isRough ? roughly(when) : when;
});

/** `15h` and "1500 hours" are lengths, or else times of day. */
const orClock = (asLength: When, at: ClockTime): When =>
  either(asLength, noted({ type: "time", at }, { about: "extent", option: "clock", standing: "other" }));

/** All that the grammar reads. */
export const expression: Rule<When> = anyOf<When>(
  oneUnit,
  moment,
  rollingWindow,
  betweenOffsets,
  range,
  openEnded,
  point,
  both(bareLength, lateHours, orClock),
  bareLength,
  phrase`on ${monthAndDay("-.")}`.as((date) => date),
);
