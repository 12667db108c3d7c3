import { formatOffset } from "@time/instant";
import type { Zone } from "./zone.js";

/**
 * A zone whose offset never changes.
 *
 * @example fixedZone(19_800).name // "UTC+05:30"
 */
export function fixedZone(offsetSec: number, name: string = offsetSec ? `UTC${formatOffset(offsetSec)}` : "UTC"): Zone {
  return { name, offsetAt: () => offsetSec };
}
