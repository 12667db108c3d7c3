import { isRecord } from "@time/instant/internal";
import { findField } from "../fields/fields.js";
import { lookUp } from "../fields/paths.js";
import { repunctuate } from "../shape/exported-timestamp.js";
import type { Shaping } from "../shape/shaping.js";
import { jsonSource, type ValueSource } from "../shape/sources.js";
import type { Outcome } from "../write/json-lines-writer.js";
import type { Findings } from "./summary.js";

/** What a row's error cannot know: the option that gives all rows the field that they lack. */
const CURES: Readonly<Record<string, string>> = {
  now: "rows are never judged by today's date. Give their time with --map now=PATH, or --set now=TIMESTAMP.",
  zone: "rows are never judged in this machine's zone. Give theirs with --map zone=PATH, or --set zone=ZONE.",
  period: "give the rows their period with --set period=PRESET, or by their tool with --config FILE.",
  claim: "say where rows have the claimed timestamp with --map claim.result=PATH.",
};

const PUNCTUATION_HINT = "with any --map, a timestamp may be punctuated as databases export it.";
const NULL_HINT = "with any --map, a field that is null counts as left out.";

function unknownKeyHint({ schema }: Shaping, key: string, value: unknown): string {
  if (findField(schema, key)) return `with any --map, a key such as ${key} is read as the field that it spells.`;
  return Array.isArray(value) && isRecord(value[0])
    ? `if the rows are the list in ${key}, give that list alone, as jq .${key} prints it.`
    : `with --keep ${key} or any --map, fields that the tool does not know are ignored.`;
}

/** What some rows have shown, as plain data. */
export interface HintFacts {
  readonly cures: readonly string[];
  readonly unknownKey: string | undefined;
  /** Missing until there has been a row of JSON. */
  readonly unmet: readonly string[] | undefined;
}

/** Advice on the options: for fields that rows lack, keys that the tool does not know, and paths that lead nowhere. */
export class Hints {
  private readonly cures = new Set<string>();
  private unknownKey: string | undefined;
  /** The paths of `--map` and `--keep` that no row has had yet. */
  private readonly unmet: Map<string, ValueSource>;
  private hasRows = false;

  constructor(private readonly shaping: Shaping) {
    const paths = [...shaping.maps.map(([, path]) => path), ...shaping.keeps];
    this.unmet = new Map(paths.map((path) => [path, jsonSource(path)]));
  }

  add({ row, request, answer }: Outcome): void {
    const { error } = answer as Findings;
    if (error && isRecord(request)) this.addRefusal(request, error.field);
    // A table's columns were looked for in its header.
    if (this.unmet.size === 0 || !isRecord(row.value)) return;
    this.hasRows = true;
    for (const [path, source] of this.unmet) if (source(row) !== undefined) this.unmet.delete(path);
  }

  facts(): HintFacts {
    return {
      cures: [...this.cures],
      unknownKey: this.unknownKey,
      unmet: this.hasRows ? [...this.unmet.keys()] : undefined,
    };
  }

  merge({ cures, unknownKey, unmet }: HintFacts): void {
    for (const cure of cures) this.cures.add(cure);
    this.unknownKey ??= unknownKey;
    this.hasRows ||= unmet !== undefined;
    for (const path of this.unmet.keys()) if (unmet && !unmet.includes(path)) this.unmet.delete(path);
  }

  lines(): string[] {
    const unmet = this.hasRows ? [...this.unmet.keys()].map((path) => `no row has a value at ${path}.`) : [];
    return [...unmet, ...this.cures, ...(this.unknownKey === undefined ? [] : [this.unknownKey])];
  }

  private addRefusal(request: Readonly<Record<string, unknown>>, field: string): void {
    const value = lookUp(request, field);
    if (typeof value === "string" && !field.startsWith("arguments") && repunctuate(value) !== value) {
      this.cures.add(PUNCTUATION_HINT);
    } else if (!Object.hasOwn(this.shaping.schema.properties ?? {}, field)) {
      if (Object.hasOwn(request, field)) this.unknownKey ??= unknownKeyHint(this.shaping, field, request[field]);
    } else if (request[field] === null) {
      this.cures.add(NULL_HINT);
    } else if (request[field] === undefined || field === "claim") {
      this.cures.add(CURES[field] ?? `give the rows their ${field} with --map ${field}=PATH, or --set ${field}=VALUE.`);
    }
  }
}
