// A rule is the one statement of what a declared value may be. It validates the value, it is the value's JSON Schema,
// tests draw their inputs from that, and the compiler holds it to the value's type, key for key and choice for choice.
import { parseLength } from "@time/duration";
import { expectObject, expectOneOf, invalidInput } from "@time/instant/internal";
import { parseZone } from "@time/zone";
import { expectArgumentName } from "../arguments/slot.js";

/** The part of JSON Schema that rules are written in. */
export interface Shape {
  readonly type?: string;
  readonly enum?: readonly (string | boolean)[];
  readonly items?: Shape;
  readonly maxItems?: number;
  readonly properties?: Readonly<Record<string, Shape>>;
  readonly required?: readonly string[];
}

/** Throws a `TimeError` on `field` unless the value is good. */
type Check = (value: unknown, field: string) => unknown;

export interface Rule<Value> extends Check {
  readonly shape: Shape;
  /** Never set. It makes a rule fit only the very type that it takes, and no wider or narrower one. */
  readonly takes?: (value: Value) => Value;
}

type RequiredKey<Value> = { [Key in keyof Value]-?: undefined extends Value[Key] ? never : Key }[keyof Value];

export type Rules<Value> = { readonly [Key in keyof Required<Value>]: Rule<NonNullable<Value[Key]>> };

export const ruleOf = <Value>(shape: Shape, check: Check): Rule<Value> =>
  Object.assign((value: unknown, field: string) => check(value, field), { shape });

export const oneOf = <const Choices extends readonly (string | boolean)[]>(
  ...choices: Choices
): Rule<Choices[number]> => ruleOf({ enum: choices }, (value, field) => expectOneOf(value, field, choices));

export const text = (check: Check): Rule<string> => ruleOf({ type: "string" }, check);

export const flag: Rule<boolean> = /* @__PURE__ */ ruleOf({ type: "boolean" }, /* @__PURE__ */ oneOf(true, false));
export const length: Rule<string> = /* @__PURE__ */ text(parseLength);
export const zoneName: Rule<string> = /* @__PURE__ */ text(parseZone);
export const argument: Rule<string> = /* @__PURE__ */ text((value, field) => expectArgumentName(value, field, true));

export const matching = (pattern: RegExp, expected: string, example: string): Rule<string> =>
  text((value, field) => {
    if (typeof value === "string" && pattern.test(value)) return;
    throw invalidInput(field, expected, value, `Write it like "${example}".`);
  });

export const listOf = <Item>(rule: Rule<Item>, maxItems: number): Rule<readonly Item[]> =>
  ruleOf({ type: "array", items: rule.shape, maxItems }, (value, field) => {
    if (!Array.isArray(value) || value.length === 0 || value.length > maxItems) {
      throw invalidInput(field, `a list of 1 to ${maxItems} items`, value, "Give a list of that size.");
    }
    for (const [index, item] of value.entries()) rule(item, `${field}.${index}`);
  });

/** An object with every `required` key, any of the `optional` ones, and no other, which then passes `check`. */
export function objectOf<Value>(
  required: Rules<Pick<Value, RequiredKey<Value>>>,
  optional: Rules<Omit<Value, RequiredKey<Value>>>,
  check?: (value: Value, field: string) => void,
): Rule<Value> {
  const rules = { ...required, ...optional } as Record<string, Rule<unknown>>;
  const [keys, requiredKeys] = [Object.keys(rules), Object.keys(required)];
  const properties = Object.fromEntries(Object.entries(rules).map(([key, { shape }]) => [key, shape]));
  return ruleOf({ type: "object", properties, required: requiredKeys }, (value, field) => {
    const object = expectObject(value, field, keys);
    for (const key in object) if (object[key] !== undefined) rules[key]?.(object[key], `${field}.${key}`);
    for (const key of requiredKeys) if (object[key] === undefined) rules[key]?.(undefined, `${field}.${key}`);
    check?.(value as Value, field);
  });
}
