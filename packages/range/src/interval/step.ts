import { scanLength } from "@time/duration";
import {
  addTime,
  type Elapsed,
  fromEpochMs,
  fromEpochNano,
  type Timestamp,
  toEpochNano,
  withOffset,
} from "@time/instant";
import { invalidInput } from "@time/instant/internal";

/** How finely a tool tells instants apart. */
export type Precision = "s" | "ms" | "us" | "ns";

/** A length to step or round by: a precision, a compact length such as `15m`, or a whole number of milliseconds. */
export type Step = Precision | (string & {}) | number;

/** Each precision's count of fraction digits, and its length. */
export const PRECISIONS: Readonly<Record<Precision, { readonly digits: number; readonly tick: Elapsed }>> = {
  s: { digits: 0, tick: { sec: 1, nano: 0 } },
  ms: { digits: 3, tick: { sec: 0, nano: 1_000_000 } },
  us: { digits: 6, tick: { sec: 0, nano: 1000 } },
  ns: { digits: 9, tick: { sec: 0, nano: 1 } },
};

/** A step's length, or a `TimeError`. */
export function parseStep(step: Step): Elapsed {
  if (typeof step === "string" && Object.hasOwn(PRECISIONS, step)) return PRECISIONS[step as Precision].tick;
  if (typeof step === "number" && Number.isSafeInteger(step) && step > 0) {
    const { epochSec, nano } = fromEpochMs(step);
    return { sec: epochSec, nano };
  }
  const length = scanLength(step);
  if (length !== undefined) return { sec: length.sec, nano: 0 };
  throw invalidInput("step", "a length", step, 'Give "s", "ms", "us" or "ns", a length like "15m", or milliseconds.');
}

/** The last multiple of a precision's tick that is not after `timestamp`. */
export function floorTo({ epochSec, nano, offsetSec }: Timestamp, tick: Elapsed): Timestamp {
  if (tick.nano > 0) return { epochSec, nano: nano - (nano % tick.nano), offsetSec };
  return { epochSec: Math.floor(epochSec / tick.sec) * tick.sec, nano: 0, offsetSec };
}

/** The first multiple of a precision's tick that is not before `timestamp`. */
export function ceilTo(timestamp: Timestamp, tick: Elapsed): Timestamp {
  return floorTo(addTime(timestamp, tick.sec, tick.nano - 1), tick);
}

/** The last multiple of any step since the epoch that is not after `timestamp`. */
export function floorToStep(timestamp: Timestamp, step: Elapsed): Timestamp {
  const epochNano = toEpochNano(timestamp);
  const stepNano = toEpochNano({ epochSec: step.sec, nano: step.nano });
  return withOffset(fromEpochNano(epochNano - (((epochNano % stepNano) + stepNano) % stepNano)), timestamp.offsetSec);
}
