import type { PeriodForm } from "./form.js";
import type { OtherSpelling, Override, StepLimit } from "./habits.js";
import { KINDS } from "./kinds.js";
import type { Period } from "./period.js";
import type { KeyOf } from "./shape-schema.js";
import { mergedShape, schemaOf } from "./shape-schema.js";
import { PERIOD_RULE } from "./source.js";

// Kept apart from the rules, so that a program that only converts does not carry them.
const DESCRIPTIONS: Record<
  Exclude<KeyOf<Period | PeriodForm | OtherSpelling | Override | StepLimit>, "kind"> | "name",
  string
> = {
  forms: "The ways in which the tool takes a window, best first.",
  argument: "An argument's name, or a JSON Pointer into the arguments.",
  spelling: "In place of forms: what the one argument takes.",
  accepts: "In place of forms: all that the one argument takes, best first.",
  zoneArgument: "The zone argument of a wall-range.",
  direction: "The side of now that the source holds.",
  retention: "How far back the source keeps data, such as 30d.",
  maxRange: "The longest range that one call may read, such as 7d.",
  granularity: "The tool's step. 1m by default.",
  filtersToAsked: "The tool trims a wider read to the asked window.",
  capped: "The tool returns only so many rows.",
  wallZone: "Wall times and dates are in appZone, or in the person's zone.",
  horizon: "How far ahead the source has data.",
  also: "Other spellings that any bound may have. They are only read.",
  wholeUnit: "An inclusive end covers its last unit.",
  overrides: "Other values that change the window.",
  aliasOf: "What it is another name for.",
  inclusive: "It makes both edges inclusive.",
  setTo: "The value with which the tool keeps to the window.",
  urlEncoded: "A number is its text, and a[b] is b inside a.",
  openStart: "An end alone reads all before it.",
  instant: "A call that reads no range reads an instant.",
  dialect: "The query language that holds the window.",
  steps: "A limit on a call's points, at the step in this argument.",
  max: "The most steps.",
  from: "The start.",
  to: "The end.",
  as: "How it is spelled.",
  edge: "Whether the tool reads the value written. An end must say.",
  precision: "The tool's real resolution.",
  pattern: "The layout of a date or time, such as MM/DD/YYYY.",
  string: "An epoch is sent as text.",
  utc: "An iso bound is written with Z.",
  relative: "The tool also takes now and date math.",
  qualifier: "The value is one word of a search text, after this prefix.",
  joiner: "What stands between the bounds.",
  keys: "The keys of the bounds.",
  signed: "A lookback has - in front.",
  units: "The units that a lookback takes, of smhdw.",
  prefix: "Text before a lookback's sign.",
  choices: "The only lengths that a lookback takes.",
  zone: "The zone's argument, or its fixed name.",
  name: "An IANA zone.",
};

/** The JSON Schema of a period, made from the rules that `definePeriod` checks it by. */
export function periodSchema(): Record<string, unknown> {
  const shapes = Object.values(KINDS).map(({ rule }) => rule.shape);
  const needs = shapes.map(({ properties, required }) => `${properties?.kind?.enum}: ${required?.slice(1).join(", ")}`);
  const { shape } = PERIOD_RULE;
  const properties = { ...shape.properties, forms: { ...shape.properties?.forms, items: mergedShape(shapes) } };
  return schemaOf(
    { ...shape, properties },
    { ...DESCRIPTIONS, kind: `Each needs its keys. ${needs.join("; ")}.` },
    "A declaration.",
  );
}
