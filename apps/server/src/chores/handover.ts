import { isTimeError, TimeError } from "@time/instant";
import type { Chores } from "./chores.js";

/** The slowest text to judge takes a few milliseconds at this size. */
export const MAX_INLINE_CHARS = 4096;

/** Whether the work on a request could hold up others, if the thread that serves them did it. */
export const isLarge = (text: string): boolean => text.length > MAX_INLINE_CHARS;

/** A chore's name and its arguments. */
export type Errand = readonly [name: keyof Chores, ...args: unknown[]];

/** What became of an errand, as plain data. */
export type ErrandOutcome = { result: unknown } | { refusal: ReturnType<TimeError["toJSON"]> } | { fault: unknown };

/** Has a chore done by another thread. */
export type Handover = <Name extends keyof Chores>(
  name: Name,
  ...args: Parameters<Chores[Name]>
) => Promise<Awaited<ReturnType<Chores[Name]>>>;

/** Does an errand. It never throws. */
export async function runErrand(chores: Chores, [name, ...args]: Errand): Promise<ErrandOutcome> {
  try {
    return { result: await (chores[name] as (...args: unknown[]) => unknown)(...args) };
  } catch (error) {
    return isTimeError(error) ? { refusal: error.toJSON() } : { fault: error };
  }
}

/** Makes chores that `send` has done look like calls. */
export function handoverTo(send: (errand: Errand) => Promise<ErrandOutcome>): Handover {
  return async (name, ...args) => {
    const outcome = await send([name, ...args]);
    if ("result" in outcome) return outcome.result as never;
    if ("fault" in outcome) throw outcome.fault;
    const { code, field, message, choices } = outcome.refusal;
    throw new TimeError(code, field, message, { choices });
  };
}
