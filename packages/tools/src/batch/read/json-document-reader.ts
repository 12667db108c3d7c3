import { TimeError } from "@time/instant";
import { LIMITS } from "../../contract/limits.js";
import { overLongRow, type Row, type RowReader } from "./row.js";

/**
 * Reads JSON however it is indented: a list of requests, one request, or several of either in a row. It only finds
 * where each row starts and ends, and leaves the rest to `JSON.parse`, so a list of any length streams.
 */
export class JsonDocumentReader implements RowReader {
  private line = 1;
  private isLineStart = true;
  private listLine: number | undefined;
  /** Where the current row started, while there is one. */
  private rowLine: number | undefined;
  /** The row's text from earlier chunks, until it is too long to keep. */
  private held: string | undefined = "";
  private depth = 0;
  /** The bracket that opened each level. */
  private readonly openers: string[] = [];
  private previous = "";
  private isInString = false;
  private isEscaped = false;

  private lists = 0;

  constructor(private readonly maxChars: number = LIMITS.maxLineChars) {}

  push(chunk: string): Row[] {
    const rows: Row[] = [];
    let start = 0;
    for (let at = 0; at < chunk.length; at++) {
      const char = chunk.charAt(at);
      if (this.isInString && char !== "\n") {
        this.isInString = this.isEscaped || char !== '"';
        this.isEscaped = !this.isEscaped && char === "\\";
        continue;
      }
      if (char === " " || char === "\t" || char === "\uFEFF") continue;
      if (this.rowLine !== undefined && this.endsRowBefore(char)) rows.push(this.finishRow(chunk.slice(start, at)));
      this.isLineStart = char === "\n";
      if (char === "\n") {
        this.line++;
        // No JSON string holds a line break, so a missing quote spoils one line and not all that follow.
        this.isInString = this.isEscaped = false;
        continue;
      }
      if (this.rowLine === undefined) {
        if (this.passesBetweenRows(char)) continue;
        this.rowLine = this.line;
        start = at;
      }
      if (this.endsRowWith(char)) rows.push(this.finishRow(chunk.slice(start, at + 1)));
    }
    if (this.rowLine !== undefined) this.hold(chunk.slice(start));
    return rows;
  }

  end(): Row[] {
    if (this.rowLine !== undefined) return [this.finishRow("")];
    if (this.listLine === undefined) return [];
    const problem = `expected a ] to close the list that starts on line ${this.listLine}, but found the end of the input`;
    const error = new TimeError("invalid_input", "request", `request: ${problem}. Check that it was not cut short.`);
    return [{ line: this.line, error }];
  }

  private passesBetweenRows(char: string): boolean {
    if (char === "[" && this.listLine === undefined) [this.listLine, this.lists] = [this.line, this.lists + 1];
    else if (char === "]" && this.listLine !== undefined) this.listLine = undefined;
    else return char === ",";
    return true;
  }

  private endsRowBefore(char: string): boolean {
    if (this.depth === 0) return char === "\n" || (this.listLine !== undefined && (char === "," || char === "]"));
    // A line that opens an object where no value can stand is the next row, and this one was left unfinished.
    return char === "{" && this.isLineStart && !this.expectsValue();
  }

  private expectsValue(): boolean {
    if (this.previous === ",") return this.openers[this.depth - 1] === "[";
    return this.previous === ":" || this.previous === "[";
  }

  private endsRowWith(char: string): boolean {
    this.previous = char;
    if (char === '"') this.isInString = true;
    if (char === "{" || char === "[") {
      if (this.depth < LIMITS.maxLineChars) this.openers[this.depth] = char;
      this.depth++;
    }
    return (char === "}" || char === "]") && this.depth > 0 && --this.depth === 0;
  }

  private hold(text: string): void {
    const fits = this.held !== undefined && this.held.length + text.length <= this.maxChars;
    this.held = fits ? this.held + text : undefined;
  }

  private finishRow(tail: string): Row {
    this.hold(tail);
    const line = this.rowLine ?? this.line;
    const row =
      this.held === undefined ? overLongRow(line, this.maxChars) : { line, text: this.held.trim(), list: this.lists };
    this.rowLine = undefined;
    this.held = "";
    this.depth = 0;
    return row;
  }
}
