import type { TimeError } from "@time/instant";
import { invalidInput, isOneSlipFrom } from "@time/instant/internal";
import { columnPaths, findField } from "../fields/fields.js";
import { looseName } from "../fields/paths.js";
import type { Shaping } from "./shaping.js";

/** What else people call an option, as loose names. */
const SYNONYMS: Readonly<Record<string, RegExp>> = {
  zone: /timezone|^(user|local|iana|person)?(tz|zone)(id|name|info)?$/,
  rollover: /^(overflow|roll|monthend|endofmonth|eom)/,
  direction: /^(is)?subtract$|^sign$/,
  disambiguation: /^(dst(policy|rule)?|fold|ambiguous|disambiguat.*)$/,
  business_days: /^(business|biz|work|working)days?(only)?$|^weekdaysonly$|^(public|bank)?holidays?$|^weekends?$/,
  weekStart: /^(weekstart|startofweek|firstdayofweek|firstweekday)/,
  appZone: /^(app|tool|server)(tz|zone)$/,
};

/** Common words, which stand for an option only when their value is one of its choices. */
const VAGUE_NAMES = /^(op|operation|operator|action|dir|mode|policy|rule|rules|match|comparison|units?)$/;
const SUFFIX = /(rule|policy|mode|type|option)$/;
/** Options that change what a later version of a duration tool answers, and that an earlier one does not take. */
const LATER_OPTIONS = ["zone", "business_days", "disambiguation"];

/** A short name, or one with another first letter, is as likely another word. */
const isSlipFor = (typed: string, name: string): boolean =>
  name.length >= 4 && typed[0] === name[0] && isOneSlipFrom(typed, name);

/** Gives the error for a value, if it would be wrong to pass it over. */
export type Objection = (value: unknown) => TimeError | undefined;

/**
 * For a key or a column that names no field: the objection to it, if it looks like an option. A row would otherwise be
 * judged by that option's default. What `--map` or `--keep` names is meant as it is, and so is an answer's column.
 */
export function objectionTo(name: string, { schema, answerSchema, maps, keeps }: Shaping): Objection | undefined {
  const typed = looseName(name);
  const isMeant = [...keeps, ...maps.map(([, path]) => path)].some((path) => looseName(path) === typed);
  if (isMeant || /^(answer|input|error)\./.test(name) || findField(answerSchema, name)) return undefined;

  const options = columnPaths(schema)
    .flatMap((path) => [path.slice(0, 1), path])
    .filter((path) => path.length > 1 || !schema.required?.includes(path[0] as string))
    .filter((path) => path[0] !== "tool" && !maps.some(([field]) => field.path.join() === path.join()))
    .map((path) => path.join("."));
  const untaken = schema.properties?.rollover ? LATER_OPTIONS.filter((option) => !schema.properties?.[option]) : [];
  const resembles = (option: string) =>
    SYNONYMS[option]?.test(typed) ||
    typed.replace(SUFFIX, "") === looseName(option) ||
    isSlipFor(typed, looseName(option));
  const sure = [...options, ...untaken].find(resembles);
  if (sure === undefined && !VAGUE_NAMES.test(typed)) return undefined;

  const hasChoice = (option: string, value: unknown) =>
    (findField(schema, option)?.schema.enum as unknown[] | undefined)?.includes(String(value).toLowerCase());
  return (value) => {
    const option = sure ?? options.find((one) => hasChoice(one, value));
    if (option === undefined || value === undefined || value === null || value === "") return undefined;
    const use = untaken.includes(option)
      ? "Use the tool's newest version"
      : `Rename it, or give --map ${option}=${name}`;
    const fix = `It looks like ${option}. ${use}. If it is only a label, add it to --keep.`;
    return invalidInput(name, "a field of the tool", name, fix);
  };
}
