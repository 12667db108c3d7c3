import { isRecord } from "@time/instant/internal";
import { type Arguments, argumentOf, type Path, valueAt } from "@time/period-form";
import { toPeriod, whenOf } from "@time/period-form/presets";
import { unmetCondition } from "@time/period-form/schema";
import {
  defineTime,
  readBackTime,
  slotsOfTime,
  type Time,
  type TimeDeclaration,
  timesIn,
  writeTime,
} from "@time/period-form/times";
import type { Ms, Setting } from "../calendar.js";
import { msOfDuration } from "../lengths.js";
import { windowSendOf } from "./declared-window.js";
import { type JudgedCall, type Sent, type SentTime, valuesOf } from "./sent.js";

const valuesAt = (args: Arguments, paths: readonly Path[]): Arguments =>
  Object.fromEntries(paths.map((path) => [argumentOf(path), valueAt(args, path)]));

/** What a call sends under one declaration of a point, a span or a length. */
function timeSendOf(call: JudgedCall, declaration: TimeDeclaration, { now, person }: Setting): Sent[] {
  const context = { now: person.write(now), zone: person.zone.name };
  const { time, problem } = readBackTime(call.args, declaration, context);
  const slots = slotsOfTime(declaration);
  const paths = slots.flatMap(({ path, isZone }) => (isZone || valueAt(call.args, path) === undefined ? [] : [path]));
  const values = valuesAt(call.args, paths);
  const spell = (other: Time): Arguments | undefined => {
    const written = writeTime(call.args, declaration, other, context);
    return written.arguments && valuesAt(written.arguments, paths);
  };
  const timeAt = (text: string): SentTime => ({
    values,
    options: [Date.parse(text)],
    form: "instant",
    spell: (ms) => spell({ at: person.write(ms) }),
  });
  const reason = problem === "no-zone" && !slots.some(({ isZone }) => isZone) ? "no-app-zone" : "unreadable";
  if (!time) return paths.length > 0 ? [{ kind: "unread", values, reason, call }] : [];
  if ("at" in time) return [{ kind: "point", at: timeAt(time.at), call }];
  if ("duration" in time) {
    return [
      {
        kind: "length",
        values,
        ms: msOfDuration(time.duration),
        spell: (ms) => spell({ duration: `PT${Math.round(ms / 1000)}S` }),
        call,
      },
    ];
  }
  const ends = [time.from, time.to].map((text) => (text === null ? undefined : timeAt(text)));
  const isInDays = ends.every((end) => !end || end.options[0] === person.floorToDay(end.options[0] as Ms));
  const inDays = { floor: (ms: Ms) => person.floorToDay(ms), ceil: (ms: Ms) => person.ceilToDay(ms) };
  const [start, end] = ends.map((one) => one && { ...one, ...(isInDays && inDays), spell: () => undefined });
  const respell = (from: Ms, to: Ms) => {
    const spelled = start && end && spell({ from: person.write(from), to: person.write(to) });
    return spelled && { values: spelled };
  };
  return [{ kind: "span", start, end, respell, call }];
}

const needsNoSetting = (sent: Sent): boolean => sent.kind === "unread" && sent.reason !== "unreadable";

/** What a call sends, if it reads under its tool's declaration, which is as a proxy config has it. */
export function declaredSends(call: JudgedCall, declaration: unknown, setting: Setting): Sent[] | undefined {
  if (!isRecord(declaration)) return undefined;
  const { period, times } = declaration;
  const when = whenOf(declaration);
  const spelled = period === undefined ? undefined : windowSendOf(call, toPeriod(period), setting);
  const window: Sent | undefined =
    spelled && isRecord(when) && unmetCondition(call.args, when)
      ? { kind: "unread", values: valuesOf(spelled), reason: "reads-no-range", call }
      : spelled;
  const declared = (Array.isArray(times) ? times : []).flatMap((time, n) =>
    timesIn(call.args, defineTime(time, `config.${call.name}.times.${n}`)),
  );
  const all = [...(window ? [window] : []), ...declared.flatMap((time) => timeSendOf(call, time, setting))];
  // What was read on a stand-in clock or zone means nothing, but inference must not judge what cannot be judged.
  const sends = setting.hasClock && setting.hasZone ? all : all.filter(needsNoSetting);
  return sends.length > 0 ? sends : undefined;
}
