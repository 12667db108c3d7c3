import { isTimeError } from "@time/instant";
import { isRecord } from "@time/instant/internal";
import {
  type Arguments,
  argumentOf,
  type Path,
  type Period,
  planCalls,
  readCall,
  readSlot,
  sourceOf,
  valueAt,
} from "@time/period-form";
import { presetsOfTool, toPeriod } from "@time/period-form/presets";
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
import { DAY_MS, type Ms, type Setting } from "../calendar.js";
import { msOfDuration } from "../lengths.js";
import type { JudgedCall, Sent, SentTime } from "./sent.js";

const valuesAt = (args: Arguments, paths: readonly Path[]): Arguments =>
  Object.fromEntries(paths.map((path) => [argumentOf(path), valueAt(args, path)]));

/** What a config or a preset declares of a tool, as a proxy config has it. */
function declarationOf(
  name: string,
  config: Readonly<Record<string, unknown>> | undefined,
): Record<string, unknown> | undefined {
  if (config && Object.hasOwn(config, name)) return isRecord(config[name]) ? config[name] : undefined;
  // A client may have put its server's name before the tool's own.
  const [preset] = presetsOfTool(name.replace(/^.*(__|[.:/])/, ""));
  return preset && { period: preset.name, when: preset.when };
}

/** What a call sends under one declaration of a point, a span or a length. */
function timeSendOf(call: JudgedCall, declaration: TimeDeclaration, { now, person }: Setting): Sent[] {
  const context = { now: person.write(now), zone: person.zone.name };
  const { time } = readBackTime(call.args, declaration, context);
  const paths = slotsOfTime(declaration).flatMap(({ path, isZone }) =>
    isZone || valueAt(call.args, path) === undefined ? [] : [path],
  );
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
  if (!time) return paths.length > 0 ? [{ kind: "unread", values, reason: "unreadable", call }] : [];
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
  const respell = (from: Ms, to: Ms) =>
    start && end ? spell({ from: person.write(from), to: person.write(to) }) : undefined;
  return [{ kind: "span", start, end, respell, call }];
}

function windowSendOf(call: JudgedCall, period: Period, { now, person }: Setting): Sent | undefined {
  const context = { now: person.write(now), zone: person.zone.name };
  const read = readCall(call.args, period, context);
  const layout = read.form === null ? undefined : sourceOf(period).layouts[read.form];
  if (!layout || !read.range) return undefined;
  const paths = layout.slots.filter((slot) => readSlot(call.args, slot) !== undefined).map(({ path }) => path);

  const plan = (from: Ms, to: Ms) =>
    from < to
      ? planCalls({ range: { from: person.write(from), to: person.write(to) } }, period, context).calls
      : undefined;
  const values = valuesAt(call.args, paths);
  const [from, to] = [Date.parse(read.range.from), Date.parse(read.range.to)];
  // What the tool would read at best of the day that a time starts or ends says how coarse it is.
  const floor = (ms: Ms): Ms => Math.min(ms, Date.parse(plan(ms, ms + DAY_MS)?.[0]?.sent.from ?? "") || ms);
  const ceil = (ms: Ms): Ms => Math.max(ms, Date.parse(plan(ms - DAY_MS, ms)?.at(-1)?.sent.to ?? "") || ms);
  const timeAt = (ms: Ms): SentTime => ({
    values,
    options: [ms],
    form: "instant",
    floor,
    ceil,
    spell: () => undefined,
  });
  const respell = (start: Ms, end: Ms): Arguments | undefined => {
    const calls = plan(start, end);
    return calls?.length === 1 ? calls[0]?.values : undefined;
  };
  return { kind: "span", start: timeAt(from), end: timeAt(to), respell, call };
}

/** What a call sends, if its tool is declared and the call reads under that declaration. */
export function declaredSends(
  call: JudgedCall,
  config: Readonly<Record<string, unknown>> | undefined,
  setting: Setting,
): Sent[] | undefined {
  const declaration = declarationOf(call.name, config);
  if (!declaration || !setting.hasClock || !setting.hasZone) return undefined;
  const { period, times, when } = declaration;
  if (isRecord(when) && unmetCondition(call.args, when as never)) return undefined;
  try {
    const window = period === undefined ? undefined : windowSendOf(call, toPeriod(period as string), setting);
    const declared = (Array.isArray(times) ? times : []).flatMap((time, n) =>
      timesIn(call.args, defineTime(time, `config.${call.name}.times.${n}`)),
    );
    const sends = [...(window ? [window] : []), ...declared.flatMap((time) => timeSendOf(call, time, setting))];
    return sends.length > 0 ? sends : undefined;
  } catch (error) {
    // The period needs the tool's own zone, which a trace does not have.
    if (isTimeError(error) && error.field === "appZone") return undefined;
    throw error;
  }
}
