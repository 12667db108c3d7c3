import { keepDigits, writeJson } from "@time/period-form/json";
import type { Door, Tool } from "../contract/tool.js";
import { errorLine } from "./error-line.js";
import type { Row } from "./read/row.js";
import { keeper, keptName } from "./shape/keeper.js";
import { loggedCallReader } from "./shape/logged-call.js";
import { requestShaper } from "./shape/request-shaper.js";
import { type Shaping, type ShapingOptions, shapingOf } from "./shape/shaping.js";
import { csvWriter } from "./write/csv-writer.js";
import { jsonLinesWriter, type Outcome, type Writer } from "./write/json-lines-writer.js";

/** What is done to each row. Where `door` has no clock it is plain data, which can be sent to a thread. */
export interface JobOptions extends ShapingOptions {
  /** Leave its clock out for logged rows, which must not be judged by today's date. */
  readonly door?: Door;
  readonly format?: "jsonl" | "csv";
  /** Whether an error line says which file it is from. */
  readonly namesFiles?: boolean;
}

/** A tool with its options. Bad ones throw a `TimeError`. */
export class Job {
  readonly shaping: Shaping;
  readonly writer: Writer;
  /** Whether an answer may hold values of its row. Only then are long numbers looked for, which takes time. */
  private readonly copiesInput: boolean;

  constructor(
    readonly tool: Tool,
    private readonly options: JobOptions,
    note: (text: string) => void = () => {},
  ) {
    const { manifest } = tool;
    this.shaping = shapingOf(manifest, options);
    const { schema, keeps } = this.shaping;
    this.copiesInput = schema.properties?.arguments !== undefined || keeps.length > 0;
    const layout = {
      requestSchema: schema,
      answerSchema: manifest.output_schema,
      keptNames: keeps.map((path) => keptName(manifest, path)),
      placeKeys: options.namesFiles ? ["file", "line"] : ["line"],
      note,
    };
    this.writer =
      options.format === "csv" ? csvWriter(layout) : jsonLinesWriter(this.copiesInput ? writeJson : JSON.stringify);
  }

  /** A function for the rows of one file. It never throws: a bad row's answer is its error line. */
  answerer(columns: readonly string[] | undefined, file?: string): (row: Row) => Outcome {
    const { tool, shaping, options } = this;
    const shape = requestShaper(shaping, columns);
    const keep = keeper(tool.manifest, shaping.keeps, columns);
    const fromLoggedCall = loggedCallReader(shaping.schema);
    const keepsDigits = this.copiesInput && !columns;
    return (row) => {
      let kept: Outcome["kept"];
      let request: Outcome["request"];
      try {
        if (keepsDigits && row.text && !row.error) keepDigits(row.value, row.text);
        kept = keep(row);
        if (row.error) throw row.error;
        request = shape(row);
        return { row, request, kept, answer: tool.execute(fromLoggedCall(request), options.door) };
      } catch (error) {
        return { row, request, kept, answer: errorLine(error, row.line, file) };
      }
    };
  }
}
