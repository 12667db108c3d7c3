import { isRecord } from "@time/instant/internal";
import { branchesOf, type JsonSchema } from "../schema/json-schema.js";

/** What a tool's schema tells of one argument. */
export interface SchemaArgument {
  /** As a form names it: a key, or a JSON Pointer if it is nested. */
  readonly argument: string;
  /** The argument that holds it, or `""`. */
  readonly parent: string;
  /** The words of its key, in lower case: `startTime` and `start_time` have the same two. */
  readonly words: readonly string[];
  readonly isNumber: boolean;
  readonly choices: readonly unknown[] | undefined;
  /** Its description, format, default and examples. */
  readonly notes: string;
  /** Those notes, after the words of its key and of its parent's. */
  readonly clues: string;
}

const MAX_DEPTH = 3;

const wordsOf = (key: string): string[] =>
  key.match(/[A-Z]?[a-z\d]+|[A-Z\d]+(?![a-z])/g)?.map((word) => word.toLowerCase()) ?? [];

/** A property's keywords, with those of what it refers to or combines, as optional and nested ones are often written. */
function keywordsOf(property: unknown, root: JsonSchema): JsonSchema {
  const branches = branchesOf(property, root).filter(({ type }) => type !== "null");
  return Object.assign({}, ...branches.reverse());
}

/** The text and number arguments of a tool, with those inside its object arguments. */
export function schemaArguments(root: JsonSchema): SchemaArgument[] {
  return argumentsIn(keywordsOf(root, root).properties, [], root, new Set());
}

// An object that several arguments refer to is looked into once, as references may loop or multiply.
function argumentsIn(properties: unknown, path: string[], root: JsonSchema, seen: Set<unknown>): SchemaArgument[] {
  if (path.length > MAX_DEPTH || seen.has(properties)) return [];
  seen.add(properties);
  return Object.entries(isRecord(properties) ? properties : {}).flatMap(([key, property]) => {
    const keywords = keywordsOf(property, root);
    if (keywords.properties !== undefined) return argumentsIn(keywords.properties, [...path, key], root, seen);
    const types = [keywords.type ?? "string"].flat();
    const isText = types.includes("string");
    if (!isText && !types.includes("number") && !types.includes("integer")) return [];

    const pointer = [...path, key].map((segment) => `/${segment.replaceAll("~", "~0").replaceAll("/", "~1")}`);
    const choices = Array.isArray(keywords.enum) ? keywords.enum : undefined;
    const notes = [keywords.description, keywords.format, keywords.default, keywords.examples, choices]
      .flat()
      .filter((note) => typeof note === "string")
      .join(" ");
    return {
      argument: path.length === 0 && !key.startsWith("/") ? key : pointer.join(""),
      parent: pointer.slice(0, -1).join(""),
      words: wordsOf(key),
      isNumber: !isText,
      choices,
      notes,
      clues: `${[...path, key].flatMap(wordsOf).join(" ")} ${notes}`,
    };
  });
}
