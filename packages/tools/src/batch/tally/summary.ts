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

const formatCount = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ",");

const counted = (count: number, noun: string): string => `${formatCount(count)} ${noun}${count === 1 ? "" : "s"}`;

/** Each count is an object, so that a row costs one look-up. */
type Counts = Map<string, { rows: number }>;

function count(counts: Counts, name: string): void {
  const known = counts.get(name);
  if (known) known.rows++;
  else if (counts.size < MAX_NAMES || name === OTHERS) counts.set(name, { rows: 1 });
  else count(counts, OTHERS);
}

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
  private readonly by: Record<"verdict" | "reason" | "cause" | "error", Counts> = {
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
