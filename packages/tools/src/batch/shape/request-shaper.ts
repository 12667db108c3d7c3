import { loggedTime } from "@time/audit/traces";
import { expectObject } from "@time/instant/internal";
import { valueAt } from "@time/period-form";
import { noteDigits } from "@time/period-form/json";
import { cellTyper, type Field, findField } from "../fields/fields.js";
import { type Draft, setValue } from "../fields/paths.js";
import type { Row } from "../read/row.js";
import { expectRangeCall, periodOf } from "./configured-tools.js";
import { repunctuate } from "./exported-timestamp.js";
import { parseArguments } from "./logged-call.js";
import { objectionTo } from "./lookalikes.js";
import { pickerOf } from "./picker.js";
import type { Shaping } from "./shaping.js";
import { columnSource, headerMappings, jsonSource, type Mapping } from "./sources.js";
import { placeArgument } from "./typed-arguments.js";

/** A log's epoch as a timestamp. Other values are left for the tool to judge. */
const fromLoggedEpoch = (value: unknown): unknown =>
  typeof value === "string" && value.includes(":") ? value : (loggedTime(value) ?? value);

type Step = (request: Draft, row: Row) => void;

const isBlank = (value: unknown): boolean => value === undefined || value === null || value === "";

/** Whether the request has nothing at the field, and nothing above it that is not an object. */
function leavesOut(request: Draft, path: Field["path"]): boolean {
  return path.every((_, depth) => {
    const value = valueAt(request, path.slice(0, depth + 1));
    return isBlank(value) || (depth < path.length - 1 && typeof value === "object");
  });
}

function mapStep({ field, source, asWritten }: Mapping, isTable: boolean): Step {
  const { path, argument } = field;
  const type = cellTyper(field);
  return (request, row) => {
    const value = path[0] === "now" ? fromLoggedEpoch(source(row)) : source(row);
    if (value === undefined && isTable) return;
    // An argument is what is being judged, so its spelling is never mended.
    if (typeof value === "string" && argument === undefined) setValue(request, path, type(repunctuate(value)));
    else if (argument && isTable) setValue(request, ...placeArgument(request, argument, value));
    else setValue(request, path, value);
    const digits = argument && typeof value === "number" && asWritten?.(row);
    if (typeof digits === "string") noteDigits(request.arguments, path.slice(1), digits);
  };
}

function fillStep([field, fill]: readonly [Field, unknown]): Step {
  return (request) => {
    const [path, value] = field.argument ? placeArgument(request, field.argument, fill) : [field.path, fill];
    if (leavesOut(request, path)) setValue(request, path, value);
  };
}

/** Single arguments join those that the row has whole. With none of either, the call was made with no arguments. */
const openArguments: Step = (request) => setValue(request, ["arguments"], parseArguments(request.arguments ?? {}));

function lookalikeSteps(shaping: Shaping, columns: readonly string[] = []): Step[] {
  return columns.flatMap((column, index): Step[] => {
    const objection = findField(shaping.schema, column) ? undefined : objectionTo(column, shaping);
    const step: Step = (_request, row) => {
      const error = objection?.((row.value as string[])[index]);
      if (error) throw error;
    };
    return objection ? [step] : [];
  });
}

/** A function from a row to its request. `columns` is the header, if the row is a table's. */
export function requestShaper(shaping: Shaping, columns?: readonly string[]): (row: Row) => Draft {
  const { schema, maps, fills, keeps, tools } = shaping;
  const mapped = maps.map(([field, path]) => ({
    field,
    source: columns ? columnSource(columns, path, "--map") : jsonSource(path),
    asWritten: columns ? columnSource(columns, path, "--map", true) : jsonSource(path, true),
  }));
  const mappings = [...(columns ? headerMappings(columns, schema, mapped) : []), ...mapped];
  const stepsFor = (isWanted: (field: Field) => boolean): Step[] => [
    ...mappings.filter(({ field }) => isWanted(field)).map((mapping) => mapStep(mapping, columns !== undefined)),
    ...fills.filter(([field]) => isWanted(field)).map(fillStep),
  ];

  // Arguments come after the period, from which their types follow.
  const steps = [...lookalikeSteps(shaping, columns), ...stepsFor((field) => field.argument === undefined)];
  if (tools) steps.push((request) => setValue(request, ["period"], periodOf(request, tools)));
  const argumentSteps = stepsFor((field) => field.argument !== undefined);
  if (argumentSteps.length > 0) steps.push(openArguments, ...argumentSteps);

  // The tool itself refuses a row that is no object.
  if (!columns && steps.length + keeps.length === 0) return (row) => row.value as Draft;
  // A row that no option reads from may serve as its own request.
  const pick = maps.length + keeps.length > 0 ? pickerOf(shaping) : (value: unknown) => value;
  return (row) => {
    const request = columns ? {} : expectObject(pick(row.value), "");
    const hasOwnPeriod = request.period !== undefined;
    for (const step of steps) step(request, row);
    if (tools) expectRangeCall(request, tools, hasOwnPeriod);
    return request;
  };
}
