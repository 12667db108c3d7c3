import { type InstantText, isTimeError } from "@time/instant";
import { type Arguments, type Slot, valueAt, withValue } from "@time/period-form";
import { fitsSlot, withRequired } from "@time/period-form/schema";
import {
  checkTime,
  isReadOnly,
  slotsOfTime,
  type Time,
  type TimeDeclaration,
  timesIn,
  wantedBy,
  writeTime,
} from "@time/period-form/times";
import { underName } from "../binding/try-window.js";
import { type WordedTime, wordedTimes } from "../binding/worded-times.js";
import { type ChosenCalls, type ChosenTime, type Refusal, refuse, refuseWords } from "./choice.js";
import { readTimeIn } from "./read-time.js";
import type { Setting } from "./setting.js";

/** A call, after one more of its times has been settled. */
interface Step extends Omit<ChosenTime, "time"> {
  readonly args: Arguments;
}

const ownSlotsOf = (time: TimeDeclaration): Slot[] => slotsOfTime(time).filter(({ isZone }) => !isZone);

/** Puts in what the schema requires and the time has no use for: a zone beside a date, or a null. */
function completed(args: Arguments, time: TimeDeclaration, { schema, turn }: Setting): Arguments {
  const slots = slotsOfTime(time);
  const zoned = slots
    .filter((slot) => slot.isZone && valueAt(args, slot.path) === undefined && !fitsSlot(args, slot, schema))
    .reduce((filled, { path }) => withValue(filled, path, turn.zone), args);
  return withRequired(zoned, slots, schema);
}

function write(
  args: Arguments,
  time: TimeDeclaration,
  said: Time | string,
  now: InstantText,
  setting: Setting,
): Step | Refusal {
  const { schema, turn } = setting;
  const inTurn = writeTime(args, time, said, turn);
  // A tool counts from its own clock, so a moment to wait for, or to read back to, is written for when it gets the call.
  const isAnchored = !inTurn.refused && !("duration" in inTurn.said) && time.kind === "delay";
  const isLate = now !== turn.now && (isAnchored || (time.kind === "lookback" && time.readsOnly));
  const written = isLate && !inTurn.refused ? writeTime(args, time, inTurn.time, { ...turn, now }) : inTurn;
  if (written.refused) return refuse(written.refused, written.message, turn);

  const call = completed(written.arguments, time, setting);
  const misfit = slotsOfTime(time).find((slot) => valueAt(call, slot.path) != null && !fitsSlot(call, slot, schema));
  if (misfit === undefined) return { args: call, said: written.said, widened: written.widened, isAnchored };
  const why = `That needs ${JSON.stringify(valueAt(call, misfit.path))} in ${misfit.label}, which the tool's schema does not allow.`;
  return refuse("out-of-range", why, turn);
}

/** The model's own values run as they are, unless they name no one time, or differ from the window in `guard` mode. */
function keep(
  args: Arguments,
  time: TimeDeclaration,
  isMain: boolean,
  now: InstantText,
  setting: Setting,
): Step | Refusal {
  const { binding, turn, window } = setting;
  const reading = readTimeIn(args, time, turn);
  if (!isReadOnly(time) && (reading.problem === "dst-gap" || reading.problem === "dst-overlap")) {
    return refuse(reading.problem, reading.message, turn);
  }
  if (!isMain || !window || binding.mode !== "guard" || binding.onMismatch === "report") return { args };
  const { verdict, explanation } = checkTime(args, time, window.range, turn);
  if (verdict !== "wrong") return { args };
  return binding.onMismatch === "repair"
    ? write(args, time, window.range, now, setting)
    : refuse("mismatch", explanation, turn);
}

function settle(
  given: Arguments,
  { time, scope, name }: WordedTime,
  isMain: boolean,
  now: InstantText,
  setting: Setting,
): Step | Refusal {
  const { binding, schema, turn, window } = setting;
  const slots = ownSlotsOf(time);
  const wordsPath = name === undefined ? undefined : [...(slots[0] as Slot).path.slice(0, scope.length), name];
  // Models write an empty text for an argument that they mean to leave out.
  const words = String((wordsPath && valueAt(given, wordsPath)) ?? "").trim();
  const hasOwnValues = slots.some(({ path }) => valueAt(given, path) != null);
  const said = words || (isMain && !hasOwnValues && (window?.range ?? binding.defaultWindow));
  if (!said && !hasOwnValues && name !== undefined && !slots.every((slot) => fitsSlot(given, slot, schema))) {
    return refuse("no-window", `Name the time in "${name}": ${wantedBy(time)}.`, turn);
  }
  try {
    const step = said ? write(given, time, said, now, setting) : keep(given, time, isMain, now, setting);
    return "args" in step && wordsPath ? { ...step, args: withValue(step.args, wordsPath, undefined) } : step;
  } catch (error) {
    if (!isTimeError(error)) throw error;
    return refuseWords(underName(error, "text", name ?? "window"), turn);
  }
}

/** Writes each time that the model named in words: exactly, in the one call, or not at all. */
export function chooseTimes(given: Arguments, now: InstantText, setting: Setting): ChosenCalls | Refusal {
  const { binding, schema } = setting;
  const worded = wordedTimes(binding, schema);
  // The person's window, or the default, is for one span that the tool only reads.
  const main = binding.period ? undefined : worded.find(({ time, scope }) => isReadOnly(time) && scope.length === 0);
  const times: ChosenTime[] = [];
  let args = given;
  for (const one of worded) {
    for (const time of timesIn(args, one.time)) {
      const step = settle(args, { ...one, time }, one === main, now, setting);
      if (!("args" in step)) return step;
      const { args: settled, ...facts } = step;
      args = settled;
      times.push({ time, ...facts });
    }
  }
  return { action: "run", calls: [args], times };
}
