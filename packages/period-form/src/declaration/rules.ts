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

interface AnyRule extends Check {
  readonly shape: Shape;
}

interface RuleFor<Taken> extends AnyRule {
  /** Never set. It makes a rule fit only the very outline that it takes, and no wider or narrower one. */
  readonly takes?: (taken: Taken) => Taken;
}

/** A type with its optional keys written out. As they stand, the compiler lets a type have more or fewer of those. */
type Outline<Value> = Value extends readonly (infer Item)[]
  ? Outline<Item>[]
  : Value extends object
    ? {
        [Key in keyof Value]-?: [
          undefined extends Value[Key] ? "optional" : "required",
          Outline<NonNullable<Value[Key]>>,
        ];
      }
    : Value;

/** The rule of a type. */
export type Rule<Value> = RuleFor<Outline<Value>>;

/** The rule of each key of a type. */
export type Rules<Value> = { readonly [Key in keyof Value]-?: Rule<NonNullable<Value[Key]>> };

type Table = Readonly<Record<string, AnyRule>>;

type OutlineOf<Keys extends Table, Need> = {
  [Key in keyof Keys]: [Need, Keys[Key] extends RuleFor<infer Taken> ? Taken : never];
};

/** A rule from its two halves. */
export const ruleOf = <Taken>(shape: Shape, check: Check): RuleFor<Taken> =>
  Object.assign((value: unknown, field: string) => check(value, field), { shape });

/** Just these values. */
export const oneOf = <const Choices extends readonly (string | boolean)[]>(
  ...choices: Choices
): RuleFor<Choices[number]> => ruleOf({ enum: choices }, (value, field) => expectOneOf(value, field, choices));

/** Text that passes a check. */
export const text = (check: Check): Rule<string> => ruleOf({ type: "string" }, check);

export const flag: Rule<boolean> = /* @__PURE__ */ ruleOf({ type: "boolean" }, /* @__PURE__ */ oneOf(true, false));
export const length: Rule<string> = /* @__PURE__ */ text(parseLength);
export const zoneName: Rule<string> = /* @__PURE__ */ text(parseZone);
export const argument: Rule<string> = /* @__PURE__ */ text((value, field) => expectArgumentName(value, field, true));

/** Text that matches a pattern. `expected` and `example` go in its error. */
export const matching = (pattern: RegExp, expected: string, example: string): Rule<string> =>
  text((value, field) => {
    if (typeof value === "string" && pattern.test(value)) return;
    throw invalidInput(field, expected, value, `Write it like "${example}".`);
  });

/** One to `maxItems` items. */
export const arrayOf = <Item>(rule: RuleFor<Item>, maxItems: number): RuleFor<Item[]> =>
  ruleOf({ type: "array", items: rule.shape, maxItems }, (value, field) => {
    if (!Array.isArray(value) || value.length === 0 || value.length > maxItems) {
      throw invalidInput(field, `a list of 1 to ${maxItems} items`, value, "Give a list of that size.");
    }
    for (const [index, item] of value.entries()) rule(item, `${field}.${index}`);
  });

/** An object with every `required` key, any of the `optional` ones, and no other, which then passes `check`. */
export function objectOf<Needed extends Table, Optional extends Table>(
  required: Needed,
  optional: Optional,
  check?: (value: never, field: string) => void,
): RuleFor<OutlineOf<Needed, "required"> & OutlineOf<Optional, "optional">> {
  const rules: Table = { ...required, ...optional };
  const [keys, requiredKeys] = [Object.keys(rules), Object.keys(required)];
  const properties = Object.fromEntries(Object.entries(rules).map(([key, { shape }]) => [key, shape]));
  return ruleOf({ type: "object", properties, required: requiredKeys }, (value, field) => {
    const object = expectObject(value, field, keys);
    for (const key in object) if (object[key] !== undefined) rules[key]?.(object[key], `${field}.${key}`);
    for (const key of requiredKeys) if (object[key] === undefined) rules[key]?.(undefined, `${field}.${key}`);
    check?.(value as never, field);
  });
}
