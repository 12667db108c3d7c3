import { writeJson } from "@time/period-form/json";
import { printable } from "./printable.js";

/** The parameter of each style's escape sequence. */
const STYLES = { good: 32, notice: 33, bad: 31, later: 36, strong: 1, quiet: 2 } as const;

export type Style = keyof typeof STYLES;

/** A run of text. It stays apart from its style until it is printed, so that no text can carry a control code. */
export type Span = string | { readonly text: string; readonly style: Style };
export type Line = readonly Span[];
export type Block = readonly Line[];

/** What a command prints for a person: blocks, with a blank line between those that are not empty. */
export type Report = readonly Block[];

function renderSpan(span: Span, inColour: boolean): string {
  if (typeof span === "string") return printable(span);
  return inColour ? `\u001b[${STYLES[span.style]}m${printable(span.text)}\u001b[0m` : printable(span.text);
}

/** A report as text. By default it has colour on a terminal that allows it, which `NO_COLOR` forbids. */
export function renderReport(report: Report, inColour: boolean = process.stdout.hasColors?.() ?? false): string {
  const renderLine = (line: Line) => line.map((span) => renderSpan(span, inColour)).join("");
  return report
    .filter((block) => block.length > 0)
    .map((block) => block.map((line) => `${renderLine(line).trimEnd()}\n`).join(""))
    .join("\n");
}

/** Prints a value as one line of JSON. */
export function printJson(value: object): void {
  process.stdout.write(`${printable(writeJson(value))}\n`);
}
