import type { TimeRange } from "@time/range";
import type { DateOrder, Prefer, WeekStart } from "@time/range/resolve";
import type { WindowRequest } from "@time/tools";
import type { Command } from "commander";
import { isInlineJson, readJsonInput } from "../../input/json-input.js";
import { addDaysOffFlags, type DaysOffFlags, daysOffNames } from "../../input/working-day-flags.js";
import type { TypedNames } from "../../terminal/typed-names.js";

/** The flags that say how words are read. */
export interface ContextFlags extends DaysOffFlags {
  readonly zone?: string;
  readonly now?: string;
  readonly appZone?: string;
  readonly weekStart?: WeekStart;
  readonly prefer?: Prefer;
  readonly dateOrder?: DateOrder;
}

/** What a person types for each field of a window request. */
export const WINDOW_NAMES: TypedNames = {
  window: "WINDOW",
  arguments: "ARGS",
  text: "WINDOW",
  period: "--period",
  declaration: "--period",
  zone: "--zone",
  now: "--now",
  appZone: "--app-zone",
  weekStart: "--week-start",
  prefer: "--prefer",
  dateOrder: "--date-order",
  ...daysOffNames("businessDays"),
  maxCalls: "--max-calls",
  tolerance: "--tolerance",
};

export const WINDOW_HELP = 'such as 24h, "yesterday 2-4pm", "last week", 2026-Q3 or 2026-10-01..2026-10-07';
export const ARGS_HELP = "the call's arguments: inline JSON, a JSON file, or - for standard input";

/** Adds the flags that say how the tool takes a window. */
export function addPeriodFlags(command: Command): void {
  command
    .requiredOption(
      "--period <period>",
      'a name from "attime presets", or JSON or its file: a period, a time or a tool (required)',
    )
    .option("--app-zone <zone>", 'the zone of a tool whose period has wallZone "app"');
}

/** Adds the person's zone and clock. */
export function addClockFlags(command: Command): void {
  command
    .option("--zone <zone>", "the person's IANA zone (default: this machine's)")
    .option("--now <time>", "the present, as an RFC 3339 timestamp (default: this machine's clock)");
}

/** Adds what reading a window expression takes. */
export function addExpressionFlags(command: Command): void {
  addClockFlags(command);
  command
    .option("--week-start <day>", "monday (default), sunday or saturday")
    .option("--prefer <side>", 'past or future: the side of now on which "friday" lies')
    .option("--date-order <order>", "mdy or dmy: how to read 10/09/26");
  addDaysOffFlags(command);
}

/** A request's `window`, from an expression or from `{from, to}` as inline JSON. */
export const readWindowInput = async (text: string): Promise<WindowRequest["window"]> =>
  isInlineJson(text) ? readJsonInput<TimeRange>(text, "window") : text;
