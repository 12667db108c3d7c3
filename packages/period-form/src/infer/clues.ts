import { invalidInput, isRecord } from "@time/instant/internal";
import { argumentOf, type Path } from "../arguments/path.js";
import { branchesOf, type JsonSchema, listOf } from "../schema/json-schema.js";
import type { Evidence, InferredArgument, ToolDescription } from "./facts.js";
import { wordsOf } from "./name-words.js";
import { notesIn } from "./tool-text.js";

/** What is read of a tool. Longer texts are cut, and a schema with more arguments is refused. */
export const INFER_LIMITS = { maxArguments: 2000, maxDepth: 8, maxTextChars: 1500, maxToolTextChars: 10_000 } as const;

/** A text about an argument, and where it stands. */
export type Clue = Omit<Evidence, "fact">;

/** All that a tool's schema tells of one text or number argument. */
export interface Clues extends Pick<InferredArgument, "type" | "required" | "minimum" | "maximum" | "choices"> {
  readonly argument: string;
  readonly path: Path;
  /** The words of its own key. */
  readonly name: string;
  /** The words of the key that holds it. */
  readonly parent: string;
  /** What is written about it alone, in its schema or else in the tool's description. */
  readonly notes: Clue;
  readonly formats: readonly string[];
  readonly patterns: readonly string[];
  /** Its default, examples and choices. */
  readonly examples: readonly string[];
  /** The words of the tool's name. */
  readonly toolName: string;
  readonly toolText: string;
}

const isScalar = (value: unknown): value is string | number => typeof value === "string" || typeof value === "number";

const valuesOf = (branches: readonly JsonSchema[], ...keywords: string[]): unknown[] =>
  branches.flatMap((branch) => keywords.flatMap((keyword) => branch[keyword] ?? []));

const textsOf = (branches: readonly JsonSchema[], ...keywords: string[]): string[] =>
  valuesOf(branches, ...keywords)
    .filter(isScalar)
    .slice(0, 64)
    .map((text) => String(text).slice(0, INFER_LIMITS.maxTextChars));

function typeOf(types: readonly unknown[]): Clues["type"] {
  if (types.includes("string")) return types.includes("number") || types.includes("integer") ? undefined : "string";
  return (["number", "integer"] as const).find((type) => types.includes(type));
}

function limitsOf(branches: readonly JsonSchema[]): Pick<Clues, "minimum" | "maximum" | "choices"> {
  const [minimum, maximum] = ["minimum", "maximum"].map(
    // zod gives every integer the bounds of a double, which say nothing of the tool.
    (key) =>
      valuesOf(branches, key).find(
        (one) => typeof one === "number" && Math.abs(one) < Number.MAX_SAFE_INTEGER,
      ) as number,
  );
  const isListed = branches.every((one) => one.enum || "const" in one || !one.type || one.type === "null");
  const choices = valuesOf(branches, "enum", "const").filter(isScalar);
  return { minimum, maximum, choices: isListed && choices.length > 0 ? choices : undefined };
}

/** The clues of each text and number argument of a tool, at any depth. */
export function cluesOf(tool: ToolDescription): Clues[] {
  const root = isRecord(tool.inputSchema) ? tool.inputSchema : {};
  const toolName = wordsOf((tool.name ?? "").slice(0, INFER_LIMITS.maxTextChars));
  const toolText = (tool.description ?? "").slice(0, INFER_LIMITS.maxToolTextChars);
  const notesFor = notesIn(toolText);
  const found = new Map<string, Clues>();
  let visits = 0;

  function visit(schemas: unknown[], path: Path, required: boolean, outer: { text: string; seen: unknown[] }): void {
    if (++visits > INFER_LIMITS.maxArguments) {
      const expected = `at most ${INFER_LIMITS.maxArguments} arguments, with the nested ones`;
      throw invalidInput("tool.inputSchema", expected, "more", "Leave out the parts that hold no time.");
    }
    const branches = schemas.flatMap((schema) => branchesOf(schema, root));
    // A schema may hold itself, as a filter of filters does.
    if (path.length > INFER_LIMITS.maxDepth || branches.some((one) => outer.seen.includes(one))) return;
    const own = [...new Set(textsOf(branches, "description"))].join(" ").slice(0, INFER_LIMITS.maxTextChars);
    const inner = { text: path.length > 0 ? own : "", seen: [...outer.seen, ...branches] };
    const members = new Map<string, unknown[]>();
    for (const [key, member] of valuesOf(branches, "properties").filter(isRecord).flatMap(Object.entries)) {
      members.set(key, [...(members.get(key) ?? []), member]);
    }
    for (const [key, list] of members) {
      visit(
        list,
        [...path, key],
        branches.some((one) => listOf(one.required).includes(key)),
        inner,
      );
    }
    const items = branches.map((one) => one.items).filter(isRecord);
    if (items.length > 0 && path.length > 0) visit(items, [...path, "*"], true, inner);

    const types = valuesOf(branches, "type").filter((type) => type !== "null");
    const holdsScalar = types.some((type) => /^(string|number|integer|float)$/.test(String(type)));
    if (path.length === 0 || !(holdsScalar || (types.length === 0 && members.size + items.length === 0))) return;
    const [key = "", parent = ""] = path.filter((step) => step !== "*").reverse();
    const text = own || (path.at(-1) === "*" ? outer.text : "");
    found.set(argumentOf(path), {
      argument: argumentOf(path),
      path,
      name: wordsOf(key.slice(0, 200)),
      parent: wordsOf(parent.slice(0, 200)),
      notes: text ? { source: "description", text } : { source: "tool", text: notesFor(key) },
      formats: textsOf(branches, "format"),
      patterns: textsOf(branches, "pattern"),
      examples: textsOf(branches, "default", "examples", "example", "enum", "const"),
      toolName,
      toolText,
      type: typeOf(types),
      // Strict mode requires every argument, and lets one that is optional be null.
      required: required && !branches.some((one) => one.nullable || [one.type].flat().includes("null")),
      ...limitsOf(branches),
    });
  }
  visit([root], [], true, { text: "", seen: [] });
  return [...found.values()];
}

/** The first match in a clue, as the evidence of a fact. */
export function evidenceIn(fact: Evidence["fact"], pattern: RegExp, { source, text }: Clue): Evidence | undefined {
  const match = pattern.exec(text);
  return match ? { fact, source, text: match[0].trim() } : undefined;
}

/** An argument's name, as a clue. */
export const nameClue = ({ name }: Clues): Clue => ({ source: "name", text: name });

/** A name as the evidence of a fact. */
export const byName = (fact: Evidence["fact"], { path }: Clues): Evidence => ({
  fact,
  source: "name",
  text: path.filter((step) => step !== "*").join("."),
});
