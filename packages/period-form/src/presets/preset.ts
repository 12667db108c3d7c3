import type { Period } from "../declaration/period.js";

/** The name of a setting that differs from one deployment of a tool to the next. */
export type PresetOptionName = "retention" | "maxRange" | "step" | "field" | "qualifier" | "zone";

/** How one real tool takes a window, and how we know. Plain data: `toPeriod` turns its name into a period. */
export interface Preset {
  /** `vendor.operation`. For a tool of an MCP server, the part after the dot is the tool's own name. */
  readonly name: string;
  readonly description: string;
  /** The declaration that the bare name stands for. */
  readonly period: Period;
  /** The options that it takes, each with what it means. All may be left out. */
  readonly options: Readonly<Partial<Record<PresetOptionName, string>>>;
  /** The vendor's docs or code that were read. `owner/repo@commit: path` is on GitHub. */
  readonly source: string;
  /** The real programs that its tests run on, or `stand-in` for a server written from the vendor's docs. */
  readonly proof?: string;
  /** What the source does not settle, and what was assumed in its place. */
  readonly unconfirmed: readonly string[];
  /** What else a caller should know of the tool. Whatever bears on the window is in the period. */
  readonly notes?: readonly string[];
  /** The tool reads a range only in calls with these values, as a binding's `when` takes them: a list is a choice. */
  readonly when?: Readonly<Record<string, unknown>>;
}
