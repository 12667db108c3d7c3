// A tool parses each bound by itself, so a call may mix spellings. Each end is given the one that its value has.
import { scanTime } from "@time/instant";
import { findZone, fixedZone, type Zone } from "@time/zone";
import type { Arguments } from "../arguments/path.js";
import { readSlot, slotAt } from "../arguments/slot.js";
import type { OtherSpelling } from "../declaration/habits.js";
import type { Layout } from "../declaration/layout.js";
import type { ParsedContext } from "../plan/context.js";
import type { BoundAs, End } from "../spellings/bound-spelling.js";
import { fromPattern } from "../spellings/pattern.js";
import { dependsOnZone, type Syntax, type SyntaxName } from "../spellings/relative/relative-time.js";
import { SYNTAXES } from "../spellings/relative/syntaxes.js";
import { SPELLINGS } from "../spellings/spellings.js";
import { isSpelled, textAt } from "./read-form.js";

const OFFSET = /^(?:UTC|GMT)?([+-])(\d\d?)(?::?(\d\d))?$/;

const isSyntax = (as: string): as is SyntaxName => Object.hasOwn(SYNTAXES, as);

/** Reads a date or a short time as its first instant. */
const firstInstant =
  (as: BoundAs, pattern: string | undefined): Syntax =>
  (text) => {
    const anchor = scanTime(pattern ? fromPattern(text, pattern) : text);
    if (!anchor || anchor.flaw || anchor.suffix) return undefined;
    const found = anchor.unit === "day" ? "date" : anchor.offsetSec === undefined ? "wall" : "iso";
    return found === as ? { anchor, shifts: [] } : undefined;
  };

function respelled(end: End, { as, wholeUnit, pattern, string, relative, precision }: OtherSpelling): End {
  if (isSyntax(as)) return { ...end, spelling: { ...end.spelling, relative }, syntax: SYNTAXES[as] };
  // Otherwise the edge would step by the value's own unit, and not by the tool's.
  if (end.early && !wholeUnit && (as === "date" || pattern)) return { ...end, syntax: firstInstant(as, pattern) };
  return {
    ...end,
    spelling: {
      as,
      pattern,
      string,
      relative,
      precision: precision ?? (wholeUnit ? undefined : end.spelling.precision),
    },
  };
}

/** An epoch past year 9999 is left to a finer unit, if the tool has one. */
function takes(args: Arguments, layout: Layout, end: End): boolean {
  if (!isSpelled(args, layout, end)) return false;
  return end.syntax !== undefined || end.spelling.as !== "epoch-s" || !/^\d{12}/.test(textAt(args, layout, end) ?? "");
}

function needsZone(args: Arguments, layout: Layout, end: End): boolean {
  const text = textAt(args, layout, end) ?? "";
  const time = end.syntax?.(text);
  return time
    ? dependsOnZone(time)
    : SPELLINGS[end.spelling.as].zoned || (Boolean(end.spelling.relative) && text.startsWith("now"));
}

function zoneNamed(name: unknown, context: ParsedContext): Zone | undefined {
  // Grafana's word for the viewer's own zone.
  if (name === "browser") return context.zone;
  const [, sign, hours, minutes = 0] = (typeof name === "string" && OFFSET.exec(name)) || [];
  if (sign === undefined || Number(hours) > 18) return findZone(name);
  return fixedZone((sign === "-" ? -60 : 60) * (Number(hours) * 60 + Number(minutes)));
}

function onClockOf(args: Arguments, layout: Layout, { zone, wallZone }: OtherSpelling, context: ParsedContext): Layout {
  if (!zone && !wallZone) return { ...layout, needsZone: true };
  const slot = zone && "argument" in zone ? slotAt(zone) : undefined;
  const named = slot && readSlot(args, slot);
  if (named === undefined) return { ...layout, needsZone: true, zoneSlot: undefined, zoneName: zone?.name, wallZone };
  return { ...layout, needsZone: true, zoneSlot: slot, zoneRead: zoneNamed(named, context) };
}

/** A layout whose ends have the spellings of this call's values: the form's own, or the first of `also` that fits. */
export function asSpelled(
  args: Arguments,
  layout: Layout,
  also: readonly OtherSpelling[],
  context: ParsedContext,
): Layout {
  let spelled = layout;
  for (const side of ["from", "to"] as const) {
    const end = spelled[side];
    if (end === undefined || readSlot(args, end.slot) === undefined) continue;
    // Digits such as 20260323 pass for an epoch, but a tool that also takes dates so reads them as one.
    const others = takes(args, spelled, end) ? also.filter(({ pattern }) => pattern === "YYYYMMDD") : also;
    for (const other of others) {
      const otherEnd = respelled(end, other);
      const tried = { ...spelled, [side]: otherEnd };
      if (!takes(args, tried, otherEnd)) continue;
      spelled = needsZone(args, tried, otherEnd) ? onClockOf(args, tried, other, context) : tried;
      break;
    }
  }
  return spelled;
}
