import type { KeyOf } from "../declaration/shape-schema.js";
import { mergedShape, schemaOf } from "../declaration/shape-schema.js";
import type { EndField, TimeDeclaration } from "./declaration.js";
import { TIME_RULES } from "./define-time.js";

const DESCRIPTIONS: Record<KeyOf<TimeDeclaration | EndField> | "name", string> = {
  kind: "A span needs start or end, a month or a year needs argument, and the rest argument and as.",
  argument: "An argument's name, or a JSON Pointer.",
  as: "How it is spelled.",
  pattern: "Its layout, such as MM/DD/YYYY.",
  precision: "Its resolution.",
  string: "A number is sent as text.",
  utc: "It is written with Z.",
  clock: "A date's time of day.",
  dateArgument: "Where a whole day goes.",
  zone: "The zone's argument or name.",
  name: "An IANA zone.",
  wallZone: "Whose zone it is in.",
  wholeDay: "The instant stands for a day.",
  prefer: "The side of now on which a weekday or a clock time lies.",
  start: "The start.",
  end: "The end.",
  edge: "Whether the span holds the value written.",
  edgeAssumed: "The tool may read that day too.",
  length: "The length.",
  optional: "It may be left out.",
  readsOnly: "The tool may be sent more than was asked.",
  selects: "The span sets nothing, so rough words will do.",
  unit: "What is counted.",
  units: "The letters of a compact length.",
  fraction: "A count may have decimals.",
  minimum: "The least count.",
  maximum: "The greatest count.",
  yearArgument: "Where a month's year goes.",
};

/** The JSON Schema of a time's declaration, made from the rules that `defineTime` checks it by. */
export function timeSchema(): Record<string, unknown> {
  return schemaOf(mergedShape(Object.values(TIME_RULES).map(({ shape }) => shape)), DESCRIPTIONS, "A declaration.");
}
