/// <reference types="node" />
import { unsupportedInput } from "@time/instant/internal";
import type Holidays from "date-holidays";

/** The `date-holidays` package: its class, and its release. */
export interface DateHolidays {
  readonly Holidays: typeof Holidays;
  readonly version: string;
}

let loaded: DateHolidays | undefined;

function load(): DateHolidays {
  // Asked for here, and not imported, so that a bundler neither follows it nor needs Node.
  const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);
  // After a look at a pipe, Node's own resolver can leave a link unresolved, and pnpm's packages need it resolved.
  const manifest: string = require("node:fs").realpathSync.native(require.resolve("date-holidays/package.json"));
  const { version, exports } = require(manifest);
  // Its CommonJS build throws for every place with a Chinese holiday, so its ES module is loaded where Node can.
  const Holidays = process.features.require_module
    ? require(manifest.replace(/package\.json$/, exports["."].import)).default
    : require("date-holidays");
  return { Holidays, version: `date-holidays ${version}` };
}

/** Loads the package on first use. It is optional, so its absence is a `TimeError` on the field that needs it. */
export function loadDateHolidays(code: string, field: string): DateHolidays {
  try {
    loaded ??= load();
    return loaded;
  } catch {
    const fix = 'Run "npm install date-holidays" (on Node 20.19 or later), or list the holidays.';
    throw unsupportedInput(field, "no calendar, as the date-holidays package cannot be loaded", code, fix);
  }
}
