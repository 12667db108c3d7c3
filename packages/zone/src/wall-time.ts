import { atOffset, type Instant, SEC_PER_DAY, type Timestamp, type WallTime, withOffset } from "@time/instant";
import type { Zone } from "./zone.js";

/**
 * Which instant a skipped or doubled wall time means, as in Temporal. `compatible` is `later` for a skipped time and
 * `earlier` for a doubled one.
 */
export type Disambiguation = "compatible" | "earlier" | "later" | "reject";

/** An instant, written in the offset that the zone has then. */
export function inZone(instant: Instant, zone: Zone): Timestamp {
  return withOffset(instant, zone.offsetAt(instant.epochSec));
}

// No offset reaches a day, so a wall time's instants lie between these two, with at most one change among them.
const offsetBefore = (wall: WallTime, zone: Zone): number => zone.offsetAt(wall.wallSec - SEC_PER_DAY);
const offsetAfter = (wall: WallTime, zone: Zone): number => zone.offsetAt(wall.wallSec + SEC_PER_DAY);

/** The instants at which the zone's clocks show `wall`, in time order: none if it is skipped, two if it is doubled. */
export function instantsAt(wall: WallTime, zone: Zone): Timestamp[] {
  const before = offsetBefore(wall, zone);
  const after = offsetAfter(wall, zone);
  if (before === after) return [atOffset(wall, before)];
  return [atOffset(wall, before), atOffset(wall, after)].filter((one) => zone.offsetAt(one.epochSec) === one.offsetSec);
}

/** The one instant that a wall time means under a rule. `reject` answers `undefined` if it is skipped or doubled. */
export function resolveWallTime(wall: WallTime, zone: Zone, rule?: Exclude<Disambiguation, "reject">): Timestamp;
export function resolveWallTime(wall: WallTime, zone: Zone, rule: Disambiguation): Timestamp | undefined;
export function resolveWallTime(
  wall: WallTime,
  zone: Zone,
  rule: Disambiguation = "compatible",
): Timestamp | undefined {
  const instants = instantsAt(wall, zone);
  if (instants.length === 1) return instants[0];
  if (rule === "reject") return undefined;
  if (instants.length === 2) return instants[rule === "later" ? 1 : 0];
  return inZone(atOffset(wall, rule === "earlier" ? offsetAfter(wall, zone) : offsetBefore(wall, zone)), zone);
}
