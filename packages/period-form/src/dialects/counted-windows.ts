// Tools that also take a window as counts from now or from one end. Each is restated as two bounds.
import { scanLength } from "@time/duration";
import { addTime, formatDate, formatTimestamp, isWritable, isWritableDay } from "@time/instant";
import { dayOf, findZone } from "@time/zone";
import type { Dialect } from "./dialect.js";

/** `statsPeriodStart` and `statsPeriodEnd` are lengths before now, and win over `start` and `end`. */
export const SENTRY: Dialect = {
  restate(args, { now }) {
    const { statsPeriodStart, statsPeriodEnd, ...rest } = args;
    const secs = [statsPeriodStart, statsPeriodEnd].map((text) =>
      /^0[smhdw]$/.test(String(text)) ? 0 : scanLength(text)?.sec,
    );
    if (secs.includes(undefined)) return args;
    const [start, end] = secs
      .map((sec = 0) => addTime(now(), -sec))
      .filter(isWritable)
      .map((time) => formatTimestamp(time));
    return start && end ? { ...rest, start, end } : args;
  },
};

/** `time_range` is the length, beside either end. */
export const HONEYCOMB: Dialect = {
  restate(args) {
    const { time_range: length, ...rest } = args;
    const { start_time: start, end_time: end } = rest;
    if (typeof length !== "number") return args;
    if (typeof start === "number" && end == null) return { ...rest, end_time: start + length };
    return typeof end === "number" && start == null ? { ...rest, start_time: end - length } : args;
  },
};

const DEFAULT_FORECAST_DAYS = 7;

/** With no dates, `past_days` and `forecast_days` count whole days from today, which is the first forecast day. */
export const OPEN_METEO: Dialect = {
  restate(args, { now }) {
    const { past_days, forecast_days, ...rest } = args;
    const zone = findZone(args.timezone ?? "GMT");
    if (!zone || (past_days ?? forecast_days) == null || (args.start_date ?? args.end_date) != null) return args;
    const today = dayOf(now(), zone);
    const days = [today - Number(past_days ?? 0), today + Number(forecast_days ?? DEFAULT_FORECAST_DAYS) - 1];
    const [start_date, end_date] = days.filter((day) => Number.isInteger(day) && isWritableDay(day)).map(formatDate);
    return start_date && end_date ? { ...rest, start_date, end_date } : args;
  },
};
