// One inferred argument as the field of a declaration, or the reason why writing to it would be a guess.
import { fieldsOf } from "../spellings/pattern.js";
import type { LengthField, PointField } from "../times/declaration.js";
import type { Inference, InferredArgument } from "./facts.js";

/** Why an argument is left to the model. */
export type LeftReason = "spelling" | "unit" | "zone" | "choices" | "no-date" | "unsupported";

export const LEFT_REASONS: Readonly<Record<LeftReason, string>> = {
  spelling: "its schema does not say how it is spelled",
  unit: "its schema does not say which unit it is in",
  zone: "its schema does not say which zone its clock times are in",
  choices: "it takes only listed values",
  "no-date": "it takes a time of day with no date",
  unsupported: "no kind of declaration fits it",
};

type Found = Inference["arguments"];

/** A zone argument is written only where it takes any IANA name. */
function zoneOf({ zoneArgument, zone }: InferredArgument, all: Found): PointField["zone"] | "person" | "unusable" {
  const taken = zoneArgument === undefined ? undefined : all[zoneArgument];
  if (zoneArgument === undefined || taken === undefined)
    return zone === "person" || zone === undefined ? zone : { name: zone };
  return taken.choices || /offset/i.test(zoneArgument) || (taken.type ?? "string") !== "string"
    ? "unusable"
    : { argument: zoneArgument };
}

function spellingOf(facts: InferredArgument): Omit<PointField, "argument"> | LeftReason {
  const { as, pattern, offset, fraction, zone, type, unknown } = facts;
  const [first] = as;
  if (first === undefined || unknown.includes("spelling")) return "spelling";
  if (first === "clock") return "no-date";
  if (first === "date") return { as: "date" };
  const utc = offset === "utc" || zone === "UTC" || undefined;
  if (first === "datetime") {
    // Many a validator refuses a fraction of a second, so one is written only where the schema shows one.
    const precision = fraction ? "ms" : "s";
    return offset === "absent" ? { as: "wall", precision } : { as: "iso", precision, utc };
  }
  if (first !== "pattern")
    return unknown.includes("unit") ? "unit" : { as: first as "epoch-s", string: type === "string" || undefined };
  const fields = type === "string" || type === undefined ? fieldsOf(pattern ?? "") : "";
  if (fields === "YMD") return { as: "date", pattern };
  if (!/^YMDHm(?:sS?)?Z?$/.test(fields) || /(?<!Y)YY(?!Y)/.test(pattern ?? "")) return "unsupported";
  return fields.endsWith("Z") ? { as: "iso", pattern, utc } : { as: "wall", pattern };
}

/** `clockArgument` is that of a date whose time of day is in another argument. */
export function pointFieldOf(
  argument: string,
  all: Found,
  clockArgument: string | undefined = all[argument]?.clockArgument,
): (PointField & { wallZone?: "person" }) | LeftReason {
  const facts = all[argument] as InferredArgument;
  const spelling = facts.choices ? "choices" : spellingOf(facts);
  if (typeof spelling === "string") return spelling;
  const time = clockArgument === undefined ? undefined : all[clockArgument];
  if (time && (spelling.as !== "date" || !/^Hm(?:sS?)?$/.test(fieldsOf(time.pattern ?? "")))) return "spelling";
  const clock = time && {
    argument: clockArgument as string,
    pattern: time.pattern,
    optional: !time.required || undefined,
  };
  const zone = spelling.as.startsWith("epoch") ? undefined : (zoneOf(facts, all) ?? (time && zoneOf(time, all)));
  if ((spelling.as === "wall" || clock) && (zone === undefined || zone === "unusable")) return "zone";
  const isSent = typeof zone === "object" && (spelling.as !== "iso" || "argument" in zone);
  return {
    argument,
    ...spelling,
    clock,
    ...(isSent && { zone }),
    ...(zone === "person" && (spelling.as === "wall" || clock) && { wallZone: zone }),
  };
}

export function lengthFieldOf(argument: string, facts: InferredArgument): LengthField | LeftReason {
  const { role, as, unit, type, minimum, maximum, choices, evidence } = facts;
  if (choices) return "choices";
  if (as[0] === "iso") return { argument, as: "iso" };
  if (as[0] === "compact") {
    // Only the unit that is shown is sure. In a look-back, "m" is as often months.
    const shown = evidence.find(({ fact }) => fact === "spelling")?.text ?? "";
    const units = (role === "length" ? /^\d+([smhdw])$/ : /^\d+([shdw])$/).exec(shown)?.[1];
    return units ? { argument, as: "compact", units } : "spelling";
  }
  if (as[0] !== "count") return "spelling";
  if (unit === undefined || unit === "us" || unit === "ns") return "unit";
  return { argument, as: "count", unit, string: type === "string" || undefined, minimum, maximum };
}
