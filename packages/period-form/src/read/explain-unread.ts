import { parseLength } from "@time/duration";
import { fromEpochMs } from "@time/instant";
import { show } from "@time/instant/internal";
import { parseZone } from "@time/zone";
import type { Arguments } from "../arguments/path.js";
import { readSlot } from "../arguments/slot.js";
import { isClosed, type Layout } from "../declaration/layout.js";
import { ParsedContext } from "../plan/context.js";
import { sentenceOf } from "../plan/refusal.js";
import { writeRange, writeUpToNow } from "../plan/write-call.js";
import { EPOCH_BY_DIGITS } from "../spellings/epoch-spelling.js";
import { unitsOf, writeLookback } from "../spellings/lookback-spelling.js";
import { nounOf, toTick } from "../spellings/spellings.js";
import type { ReadProblem, Unread } from "./read-form.js";

/** The arguments that a form would be sent for 2001-02-03 in UTC, a day that nobody asks for. */
function exampleOf(layout: Layout): string {
  const day = { from: fromEpochMs(981_158_400_000), to: fromEpochMs(981_244_800_000) };
  const zone = parseZone("UTC");
  const call = isClosed(layout)
    ? writeRange(layout, day, zone)
    : writeUpToNow(layout, day.from, new ParsedContext({ now: "2001-02-04T00:00Z" }), zone, toTick);
  return JSON.stringify(call?.values);
}

/** What a form takes. */
function spellingOf(layout: Layout, withExample: boolean): string {
  const { form } = layout;
  if (form.kind === "lookback" && form.choices) {
    return `one of ${form.choices.map((choice) => writeLookback(form, parseLength(choice))).join(", ")}`;
  }
  const nouns = [layout.from, layout.to].flatMap((end) => (end ? nounOf(end.spelling) : []));
  const noun =
    form.kind === "lookback" ? `a length in ${[...unitsOf(form)].join(", ")}` : [...new Set(nouns)].join(" and ");
  return withExample ? `${noun}, like ${exampleOf(layout)}` : noun;
}

type Explain = (unread: Unread, value: unknown, withExample: boolean) => string;

const EXPLANATIONS: Record<ReadProblem, Explain> = {
  absent: () => "the call names no time window, so the tool's default would apply",
  misspelled: ({ layout, slot }, value, withExample) => {
    const isRepeated = slot.qualifier && Array.isArray(value) && value.length > 1;
    const found = value === undefined ? "missing" : isRepeated ? "there more than once" : show(value);
    return `${slot.label} is ${found}, but the tool takes ${spellingOf(layout, withExample)}`;
  },
  "no-zone": ({ layout, slot }, value) =>
    layout.zoneSlot
      ? `${slot.label} is ${value === undefined ? "missing" : show(value)}, but the tool takes an IANA zone there, like "Europe/Berlin"`
      : `${slot.label} is read in the app's zone, and no appZone was given`,
  "dst-gap": ({ slot }, value) => `${slot.label} is ${show(value)}, which a clock change skips in the call's zone`,
  "dst-overlap": ({ slot }, value) =>
    `${slot.label} is ${show(value)}, which a clock change repeats in the call's zone`,
  reversed: ({ layout }) =>
    `the call's window starts ${layout.to ? "at or after its end" : "after now"}, so it holds nothing`,
  "out-of-range": ({ layout, slot }, value) => {
    const taken = layout.from?.spelling.as;
    const shown = EPOCH_BY_DIGITS[String(value).length];
    return taken?.startsWith("epoch") && shown && shown !== taken
      ? `${slot.label} is ${show(value)}, which looks like ${nounOf({ as: shown })}, but the tool takes ${nounOf({ as: taken })}`
      : "the call's window reaches outside years 0000 to 9999";
  },
  overridden: ({ slot, effect }) => `${slot.label} ${effect}`,
};

/** Every reason why a call's arguments may name no range. */
export const READ_PROBLEMS: readonly ReadProblem[] = /* @__PURE__ */ Object.freeze(
  /* @__PURE__ */ Object.keys(EXPLANATIONS) as ReadProblem[],
);

/** Why a call's arguments name no range, as a clause. Beside a fix, an example could be taken for the fix. */
export function unreadClause(unread: Unread, args: Arguments, withExample: boolean): string {
  return EXPLANATIONS[unread.problem](unread, readSlot(unread.restated ?? args, unread.slot), withExample);
}

/** One sentence on why a call's arguments name no range. */
export const explainUnread = (unread: Unread, args: Arguments): string => sentenceOf(unreadClause(unread, args, true));
