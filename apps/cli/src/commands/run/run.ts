import { once } from "node:events";
import { createReadStream } from "node:fs";
import { isTimeError } from "@time/instant";
import { answerInput } from "./answer-input.js";
import { type Job, jobOf, type RunOptions } from "./job.js";
import { csvWriter } from "./report/csv-writer.js";
import { jsonLinesWriter, type Writer } from "./report/json-lines-writer.js";
import { Report } from "./report/report.js";
import { keptName } from "./shape/keeper.js";

const STANDARD_INPUT = "-";
// Answers can be far longer than their rows, so they are written by size and not only chunk by chunk. This size
// takes most chunks in one write, and stays below the 128 kB from which V8 gives a string a page of its own.
const WRITE_CHARS = 120_000;

/** What the files of one run share. */
interface Batch {
  readonly job: Job;
  readonly writer: Writer;
  readonly report: Report;
  /** With several files, an error line says which one it is from. */
  readonly namesFiles: boolean;
}

async function print(text: string): Promise<void> {
  if (text !== "" && !process.stdout.write(text)) await once(process.stdout, "drain");
}

function csvWriterOf({ tool: { manifest }, shaping }: Job, namesFiles: boolean, report: Report): Writer {
  return csvWriter({
    requestSchema: shaping.schema,
    answerSchema: manifest.output_schema,
    keptNames: shaping.keeps.map((path) => keptName(manifest, path)),
    placeKeys: namesFiles ? ["file", "line"] : ["line"],
    note: (text) => report.note(text),
  });
}

async function runFile(file: string, { job, writer, report, namesFiles }: Batch): Promise<void> {
  const stream = file === STANDARD_INPUT ? process.stdin : createReadStream(file);
  if (file === STANDARD_INPUT && process.stdin.isTTY)
    report.note("reading requests from the terminal. End with Ctrl-D.");
  const note = (text: string) => report.note(namesFiles ? `${file}: ${text}` : text);
  const { columns, rows, outcomeOf } = await answerInput(job, stream.setEncoding("utf8"), note);
  let text = writer.begin(columns);
  for await (const chunk of rows) {
    for (const row of chunk) {
      const outcome = outcomeOf(row);
      const { answer } = outcome;
      report.add(outcome);
      text += writer.write(namesFiles && "error" in answer ? { ...outcome, answer: { file, ...answer } } : outcome);
      if (text.length < WRITE_CHARS) continue;
      await print(text);
      text = "";
    }
    await print(text);
    text = "";
    report.showProgress();
  }
}

/** Answers every row of every file on standard output, says the rest on standard error, and sets the exit status. */
export async function run(target: string, files: readonly string[], options: RunOptions): Promise<void> {
  const job = await jobOf(target, options);
  const report = new Report(job);
  const namesFiles = files.length > 1;
  const writer = job.format === "csv" ? csvWriterOf(job, namesFiles, report) : jsonLinesWriter;
  if (job.door.zone && !job.shaping.schema.properties?.now) {
    report.note("--zone is for the window tools. Use --set zone=ZONE.");
  }
  for (const file of files.length > 0 ? files : [STANDARD_INPUT]) {
    try {
      await runFile(file, { job, writer, report, namesFiles });
    } catch (error) {
      if (!isTimeError(error) && !(error instanceof Error && "syscall" in error)) throw error;
      report.fileFailed(file === STANDARD_INPUT ? error.message : `${file}: ${error.message}`);
    }
  }
  report.finish();
}
