import type { BoundAs } from "../spellings/bound-spelling.js";
import { EPOCH_UNITS } from "../spellings/epoch-spelling.js";
import type { PointField, TimeDeclaration } from "./declaration.js";

/** The field keeps its precision, which says how far an inclusive end reaches. */
function inUnit<Field extends PointField>(field: Field, as: BoundAs): Field {
  const unit = EPOCH_UNITS[field.as];
  return unit ? { ...field, as, precision: field.precision ?? unit } : field;
}

/** A declaration as it would be with its epochs in each unit. */
export function inEachEpochUnit(time: TimeDeclaration): TimeDeclaration[] {
  return (Object.keys(EPOCH_UNITS) as BoundAs[]).flatMap((as): TimeDeclaration | [] => {
    if (time.kind === "point") return inUnit(time, as);
    if (time.kind !== "span") return [];
    return { ...time, start: time.start && inUnit(time.start, as), end: time.end && inUnit(time.end, as) };
  });
}
