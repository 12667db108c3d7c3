import { fixedZone, parseZone, type Zone } from "@time/zone";
import { NO_ZONE } from "../date-math/context.js";
import { settleAbbreviation } from "./abbreviations.js";
import { type End, type Evaluate, instantOf, type Meaning } from "./meaning.js";
import type { Scope } from "./scope.js";
import type { Node, Note, ZoneMeaning } from "./tree.js";

/** Stands in for now where there is no clock: the start of 2025. */
const RECENT_SEC = 1_735_689_600;

function narrow(meanings: readonly ZoneMeaning[], { home, now }: Scope): readonly ZoneMeaning[] {
  const own =
    meanings.length > 1 && home !== NO_ZONE && settleAbbreviation(meanings, home, now?.epochSec ?? RECENT_SEC);
  return own ? [own] : meanings;
}

export function evaluateZoned({ of, zone }: Node<"zoned">, scope: Scope, evaluate: Evaluate): Meaning[] {
  const onClockOf = (rules: Zone, notes: readonly Note[]): Meaning[] => {
    const there = { ...scope, zone: rules, home: scope.home === NO_ZONE || of.type === "cycle" ? rules : scope.home };
    const fixed = (end: End | null): End | null => (end === null ? end : instantOf(end, there));
    return evaluate(of, there).map((one) => ({
      ...one,
      from: fixed(one.from),
      to: fixed(one.to),
      notes: [...one.notes, ...notes],
    }));
  };
  const meanings = narrow(zone.meanings, scope);
  return meanings.flatMap((meaning, n) => {
    const notes: Note[] = zone.meanings.length > 1 ? [{ about: "zone", option: `zone ${n}`, oddness: n }] : [];
    if ("zone" in meaning) return onClockOf(parseZone(meaning.zone, scope.field), notes);
    const exact = onClockOf(fixedZone(meaning.offsetSec, zone.name), notes);
    if (!meaning.usedIn) return exact;
    // People write EST in July for New York's clocks. A window takes the letters at their word, and a point asks.
    const standing = scope.isWindow ? "other" : undefined;
    return [
      ...exact,
      ...onClockOf(parseZone(meaning.usedIn), [
        ...notes,
        { about: "zone", option: "local clock", standing, oddness: 1 },
      ]),
    ];
  });
}
