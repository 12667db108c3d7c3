import { counted, formatCount } from "@time/audit/report";
import type { Tool } from "../../contract/tool.js";

/** The keys of any tool's answer, or of an error line, that say how its row went. */
export interface Findings {
  readonly error?: { readonly code: string; readonly field: string };
  readonly valid?: boolean;
  readonly verdict?: string;
  readonly planned?: boolean;
  readonly reason?: string | null;
  readonly refused?: string;
  readonly problem?: string;
  readonly causes?: readonly string[];
  readonly likely_causes?: readonly string[];
}

// An unknown key is its own error's field, so a bad file could name a new one on every row.
const MAX_NAMES = 30;
const OTHERS = "others";

/** Each count is an object, so that a row costs one look-up. */
type Counts = Map<string, { rows: number }>;

function count(counts: Counts, name: string, rows = 1): void {
  const known = counts.get(name);
  if (known) known.rows += rows;
  else if (counts.size < MAX_NAMES || name === OTHERS) counts.set(name, { rows });
  else count(counts, OTHERS, rows);
}

type Groups = Record<"verdict" | "reason" | "cause" | "error", Counts>;

/** A summary's counts, as plain data. */
export type Totals = Pick<Summary, "rows" | "noes" | "errors"> & { readonly by: Groups };

function verdictOf({ valid, verdict, planned }: Findings): string | undefined {
  if (valid !== undefined) return valid ? "valid" : "invalid";
  return planned && verdict !== "exact" ? `${verdict}, as planned` : verdict;
}

/** Counts a batch's answers. */
export class Summary {
  rows = 0;
  /** Answers that are no pass. */
  noes = 0;
  errors = 0;
  private readonly by: Groups = {
    verdict: new Map(),
    reason: new Map(),
    cause: new Map(),
    error: new Map(),
  };

  constructor(private readonly tool: Tool) {}

  add(answer: Findings): void {
    this.rows++;
    if (answer.error) {
      this.errors++;
      count(this.by.error, `${answer.error.code} on ${answer.error.field}`);
      return;
    }
    const verdict = verdictOf(answer);
    const reason = answer.reason ?? answer.refused ?? answer.problem;
    if (verdict) count(this.by.verdict, verdict);
    if (reason) count(this.by.reason, reason);
    if (!this.tool.passes(answer)) this.noes++;
    for (const cause of answer.causes ?? answer.likely_causes ?? []) count(this.by.cause, cause);
  }

  totals(): Totals {
    return { rows: this.rows, noes: this.noes, errors: this.errors, by: this.by };
  }

  merge({ rows, noes, errors, by }: Totals): void {
    this.rows += rows;
    this.noes += noes;
    this.errors += errors;
    for (const [group, counts] of Object.entries(by)) {
      for (const [name, more] of counts) count(this.by[group as keyof Groups], name, more.rows);
    }
  }

  /** The totals, on one line. */
  headline(): string {
    const passed = formatCount(this.rows - this.noes - this.errors);
    const failed = formatCount(this.noes);
    return `${counted(this.rows, "row")}: ${passed} passed, ${failed} failed, ${counted(this.errors, "error")}`;
  }

  /** The totals, then each group's names, commonest first. */
  lines(): string[] {
    const width = formatCount(this.rows).length + 2;
    const groups = Object.entries(this.by).flatMap(([group, counts]) => {
      const sorted = [...counts].sort(([nameA, a], [nameB, b]) => b.rows - a.rows || (nameA < nameB ? -1 : 1));
      const lines = sorted.map(([name, { rows }]) => `${formatCount(rows).padStart(width)}  ${name}`);
      return lines.length === 0 ? [] : [`By ${group}`, ...lines];
    });
    return [this.headline(), ...groups];
  }
}
