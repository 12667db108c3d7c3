import { isTimeError } from "@time/instant";
import { isRecord } from "@time/instant/internal";
import {
  type Arguments,
  argumentOf,
  type Period,
  planCalls,
  readCall,
  readSlot,
  sourceOf,
  valueAt,
} from "@time/period-form";
import { PRESETS, toPeriod } from "@time/period-form/presets";
import { unmetCondition } from "@time/period-form/schema";
import { DAY_MS, type Ms, type Setting } from "./calendar.js";
import type { JudgedCall, Sent, SentTime } from "./sent.js";

/** A tool of one of these servers is known by its own name, which a client may have put a prefix before. */
const MCP_PRESET = /^(?:mcp-grafana|sentry-mcp)\.(.+)$/;
const presetsByTool = new Map(
  PRESETS.flatMap((preset) => {
    const tool = MCP_PRESET.exec(preset.name)?.[1];
    return tool ? [[tool, { period: preset.name, when: preset.when }] as const] : [];
  }),
);

/** What a config or a preset declares of a tool, as a proxy config has it. */
function declarationOf(
  name: string,
  config: Readonly<Record<string, unknown>> | undefined,
): Record<string, unknown> | undefined {
  const entry =
    config && Object.hasOwn(config, name) ? config[name] : presetsByTool.get(name.replace(/^.*(__|[.:/])/, ""));
  return isRecord(entry) && entry.period !== undefined ? entry : undefined;
}

function sendOf(call: JudgedCall, period: Period, { now, person }: Setting): Sent | undefined {
  const context = { now: person.write(now), zone: person.zone.name };
  const read = readCall(call.args, period, context);
  const layout = read.form === null ? undefined : sourceOf(period).layouts[read.form];
  if (!layout || !read.range) return undefined;
  const paths = layout.slots.filter((slot) => readSlot(call.args, slot) !== undefined).map(({ path }) => path);
  const valuesIn = (args: Arguments): Arguments =>
    Object.fromEntries(paths.map((path) => [argumentOf(path), valueAt(args, path)]));
  const plan = (from: Ms, to: Ms) =>
    from < to
      ? planCalls({ range: { from: person.write(from), to: person.write(to) } }, period, context).calls
      : undefined;
  const values = valuesIn(call.args);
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

/** The window that a call sends, if its tool is declared and the call reads under that declaration. */
export function declaredSend(
  call: JudgedCall,
  config: Readonly<Record<string, unknown>> | undefined,
  setting: Setting,
): Sent | undefined {
  const declaration = declarationOf(call.name, config);
  if (!declaration || !setting.hasClock || !setting.hasZone) return undefined;
  const period = toPeriod(declaration.period as string);
  if (isRecord(declaration.when) && unmetCondition(call.args, declaration.when as never)) return undefined;
  try {
    return sendOf(call, period, setting);
  } catch (error) {
    // The period needs the tool's own zone, which a trace does not have.
    if (isTimeError(error) && error.field === "appZone") return undefined;
    throw error;
  }
}
