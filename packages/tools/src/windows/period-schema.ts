import { BOUND_AS, FORM_KINDS, MAX_FORMS, PERIOD_SPELLINGS } from "@time/period-form";
import { PRESETS } from "@time/period-form/presets";
import { EDGES, PRECISIONS } from "@time/range/interval";
import type { JsonSchema } from "../contract/tool.js";
import { choice, flag, list, object, type Properties, text } from "./schemas.js";

const ARGUMENT = text("An argument's name, or a JSON Pointer into the arguments.");
const WALL_ZONE = choice(["app"], "Wall times and dates are in appZone.");
const MAX_RANGE = text("The longest range that one call may read, such as 7d.");

const BOUND_OPTIONS: Properties = {
  edge: choice(EDGES, "Whether the tool reads the value written. An end must say."),
  precision: choice(Object.keys(PRECISIONS), "The tool's real resolution."),
  string: flag("An epoch is sent as text."),
  utc: flag("An iso bound is written with Z."),
  relative: flag("The tool also takes now and date math."),
  qualifier: text("The value is one word of a search text, after this prefix."),
};

const bound = (description: string): JsonSchema =>
  object({ argument: ARGUMENT, as: choice(BOUND_AS, "How it is spelled.") }, BOUND_OPTIONS, description);

// One object for all kinds. A branch for each would be five times as long, and a model pays for every word of it.
const FORM = object(
  {
    kind: choice(
      FORM_KINDS,
      "bounds needs from and to; joined: argument, as, joiner; object: argument, keys, as, edge; day: argument; " +
        "lookback: argument, signed; since: argument, as.",
    ),
  },
  {
    from: bound("The start."),
    to: bound("The end."),
    argument: ARGUMENT,
    as: choice([...BOUND_AS, "count"], "How bounds are spelled. For a lookback, count (33) or iso (PT90M)."),
    ...BOUND_OPTIONS,
    joiner: choice(["..", "/"], "What stands between the bounds."),
    keys: object({ from: text("The start's key."), to: text("The end's key.") }),
    signed: flag("A lookback has - in front."),
    units: text("The units that a lookback takes, of smhdw."),
    prefix: text("Text before a lookback's sign."),
    choices: list({ type: "string" }, "The only lengths that a lookback takes."),
    zone: object({}, { argument: ARGUMENT, name: text("An IANA zone.") }, "The zone's argument, or its fixed name."),
    wallZone: WALL_ZONE,
    maxRange: MAX_RANGE,
  },
);

const DECLARATION = object(
  {},
  {
    forms: {
      ...list(FORM, "The ways in which the tool takes a window, best first."),
      minItems: 1,
      maxItems: MAX_FORMS,
    },
    argument: text("In place of forms: the one argument, with spelling or accepts."),
    spelling: choice(PERIOD_SPELLINGS, "What the argument takes."),
    accepts: list({ type: "string", enum: PERIOD_SPELLINGS }, "All that the argument takes, best first."),
    zoneArgument: text("The zone argument of a wall-range."),
    direction: choice(["past", "future", "any"], "The side of now that the source holds."),
    retention: text("How far back the source keeps data, such as 30d."),
    maxRange: MAX_RANGE,
    granularity: text("The tool's step. 1m by default."),
    filtersToAsked: flag("The tool trims a wider read to the asked window."),
    capped: flag("The tool returns only so many rows."),
    wallZone: WALL_ZONE,
  },
  "A declaration.",
);

/** A preset's name, a preset with options, or a declaration. */
export const PERIOD: JsonSchema = {
  description: "How the tool takes a time window.",
  anyOf: [
    // Not an enum, which would change this version's contract with each new preset.
    text(`A preset's name: ${PRESETS.map(({ name }) => name).join(", ")}.`),
    DECLARATION,
    { ...object({ preset: text("A preset's name.") }, {}, "A preset, with its options."), additionalProperties: true },
  ],
};
