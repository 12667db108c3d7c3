import { isRecord } from "@time/instant/internal";
import { argumentOf, type Path, valueAt } from "../arguments/path.js";
import { branchesOf, type JsonSchema, listOf } from "../schema/json-schema.js";
import type { Evidence, InferredArgument, ToolDescription } from "./facts.js";
import { wordsOf } from "./name-words.js";
import { notesIn } from "./tool-text.js";

/** How much of a tool is read. The outer arguments are read first. */
export const INFER_LIMITS = {
  maxArguments: 1000,
  maxTimeArguments: 100,
  maxDepth: 8,
  maxTextChars: 1500,
  maxToolTextChars: 10_000,
  maxTotalChars: 100_000,
} as const;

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
  /** The first sentence of its notes. */
  readonly opening: string;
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

/** A place in a tool's arguments, with the schemas that describe it. */
interface Node {
  readonly path: Path;
  readonly branches: readonly JsonSchema[];
  readonly isListed: boolean;
  readonly outer?: Node;
}

const descriptionOf = (node: Node | undefined): string =>
  [...new Set(textsOf(node?.branches ?? [], "description"))].join(" ").slice(0, INFER_LIMITS.maxTextChars);

/** A schema may hold itself, as a filter of filters does. */
const isWithin = (branch: JsonSchema, node: Node | undefined): boolean =>
  node !== undefined && (node.branches.includes(branch) || isWithin(branch, node.outer));

function* childrenOf(outer: Node, root: JsonSchema): Generator<Node> {
  const { path, branches } = outer;
  const listings = valuesOf(branches, "properties").filter(isRecord);
  const required = new Set(branches.flatMap((one) => listOf(one.required)));
  const child = (key: string, schemas: readonly unknown[], isListed: boolean): Node => ({
    path: [...path, key],
    branches: schemas.flatMap((schema) => branchesOf(schema, root)),
    isListed,
    outer,
  });
  for (const key of new Set(listings.flatMap(Object.keys)))
    yield child(
      key,
      listings.map((listing) => valueAt(listing, [key])),
      required.has(key),
    );
  const items = branches.map((one) => one.items).filter(isRecord);
  if (items.length > 0 && path.length > 0) yield child("*", items, true);
}

function holdsScalar({ branches }: Node): boolean {
  const types = valuesOf(branches, "type").filter((type) => type !== "null");
  if (types.length === 0) return !branches.some((one) => one.properties ?? one.items);
  return types.some((type) => typeof type === "string" && /^(?:string|number|integer|float)$/.test(type));
}

function cluesAt(node: Node, tool: Pick<Clues, "toolName" | "toolText">, notesFor: (key: string) => string): Clues {
  const { path, branches } = node;
  const [key = "", parent = ""] = path.filter((step) => step !== "*").reverse();
  const text = descriptionOf(node) || (path.at(-1) === "*" ? descriptionOf(node.outer) : "");
  const notes: Clue = text ? { source: "description", text } : { source: "tool", text: notesFor(key) };
  return {
    argument: argumentOf(path),
    path,
    name: wordsOf(key.slice(0, 200)),
    parent: wordsOf(parent.slice(0, 200)),
    notes,
    opening: notes.text.split(/(?<!\b(?:e\.g|i\.e|eg|ex))[.;]\s/)[0] ?? "",
    formats: textsOf(branches, "format"),
    patterns: textsOf(branches, "pattern"),
    examples: textsOf(branches, "default", "examples", "example", "enum", "const"),
    type: typeOf(valuesOf(branches, "type")),
    // Strict mode requires every argument, and lets one that is optional be null.
    required: node.isListed && !branches.some((one) => one.nullable || [one.type].flat().includes("null")),
    ...limitsOf(branches),
    ...tool,
  };
}

/** The clues of each text and number argument of a tool, outer ones first, and whether a limit left some unread. */
export function cluesOf(tool: ToolDescription): { all: Clues[]; isPartial: boolean } {
  const root = isRecord(tool.inputSchema) ? tool.inputSchema : {};
  const toolName = wordsOf((tool.name ?? "").slice(0, 200));
  const toolText = (tool.description ?? "").slice(0, INFER_LIMITS.maxToolTextChars);
  const notesFor = notesIn(toolText);
  const all: Clues[] = [];
  const nodes: Node[] = [{ path: [], branches: branchesOf(root, root), isListed: true }];
  let [count, chars] = [0, 0];
  for (const outer of nodes) {
    for (const node of childrenOf(outer, root)) {
      const isOver = ++count > INFER_LIMITS.maxArguments || chars > INFER_LIMITS.maxTotalChars;
      if (isOver || node.path.length > INFER_LIMITS.maxDepth) return { all, isPartial: true };
      if (node.branches.some((branch) => isWithin(branch, outer))) continue;
      nodes.push(node);
      if (!holdsScalar(node)) continue;
      const clues = cluesAt(node, { toolName, toolText }, notesFor);
      chars += [clues.notes.text, ...clues.examples, ...clues.patterns, ...clues.formats].join().length;
      all.push(clues);
    }
  }
  return { all, isPartial: false };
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
