import type { Path } from "@time/period-form";
import { parseJson } from "@time/period-form/json";
import { branchesOf } from "@time/period-form/schema";
import type { JsonSchema } from "../../contract/tool.js";
import { looseName } from "./paths.js";

/** A place in a tool's request or answer. */
export interface Field {
  readonly path: Path;
  readonly schema: JsonSchema;
  /** For `arguments.NAME`, the name. No schema knows its type: the row's period does. */
  readonly argument?: string;
}

/** The schemas of which a value must fit one. */
const optionsOf = (schema: JsonSchema): readonly JsonSchema[] =>
  branchesOf(schema, schema).filter(({ anyOf }) => !anyOf);

const typesOf = (schema: JsonSchema): string[] => optionsOf(schema).flatMap(({ type }) => type ?? []);

/** The properties of a schema that takes nothing but an object, or null. */
export function fixedProperties(schema: JsonSchema): JsonSchema["properties"] {
  const [only, ...others] = optionsOf(schema).filter(({ type }) => type !== "null");
  return others.length === 0 ? only?.properties : undefined;
}

function findLoosely(schema: JsonSchema, name: string, path: Path): Field | undefined {
  if (name === "") return { path, schema };
  for (const { properties = {}, items } of optionsOf(schema)) {
    const index = /^\d{1,4}(?!\d)/.exec(name)?.[0];
    if (items && index) return findLoosely(items, name.slice(index.length), [...path, String(Number(index))]);
    for (const [key, inner] of Object.entries(properties)) {
      const start = looseName(key);
      const found = name.startsWith(start) && findLoosely(inner, name.slice(start.length), [...path, key]);
      if (found) return found;
    }
  }
  return undefined;
}

/** The field that a header or an option names: `claim.result`, also as `Claim Result` or `claim_result`. */
export function findField(schema: JsonSchema, name: string): Field | undefined {
  const argument = /^arguments\s*\.\s*(.+)/i.exec(name)?.[1];
  if (argument && schema.properties?.arguments) return { path: ["arguments", argument], schema: {}, argument };
  return looseName(name) === "" ? undefined : findLoosely(schema, looseName(name), []);
}

/** The path of each column that a schema's values fill in a table. */
export function columnPaths(schema: JsonSchema, path: Path = []): Path[] {
  const properties = fixedProperties(schema);
  if (properties === undefined) return [path];
  return Object.entries(properties).flatMap(([key, inner]) => columnPaths(inner, [...path, key]));
}

/** A function that gives a cell's text the type that its field takes. Text that fits none is left for the tool to refuse. */
export function cellTyper({ path, schema }: Field): (text: string) => unknown {
  const types = typesOf(schema);
  const takes = (...wanted: string[]) => wanted.some((type) => types.includes(type));
  const items = optionsOf(schema).find((branch) => branch.items)?.items;
  const typeItem = items && cellTyper({ path, schema: items });
  const choices = optionsOf(schema).flatMap((branch) => branch.enum ?? []);
  const takesJson = takes("object", "array");
  const takesNumber = takes("integer", "number");
  const takesBoolean = takes("boolean");
  return (text) => {
    if (takesJson && /^[{[]/.test(text)) return parseJson(text, path.join("."), "Write it as JSON, in double quotes.");
    if (typeItem) return text.match(/[^\s,;]+/g)?.map(typeItem) ?? [];
    if (takesNumber && /^-?\d+([.,]0{1,2})?$/.test(text)) return Number.parseInt(text, 10);
    if (takesBoolean && /^(true|false)$/i.test(text)) return text.toLowerCase() === "true";
    if (choices.length === 0 || choices.includes(text)) return text;
    return choices.find((choice) => looseName(String(choice)) === looseName(text)) ?? text;
  };
}
