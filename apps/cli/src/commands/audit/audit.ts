import { openSync, writeFileSync } from "node:fs";
import { setFlagsFromString } from "node:v8";
import { reportPage } from "@time/audit/report";
import type { AuditOptions } from "@time/audit/traces";
import { parseInstant } from "@time/instant";
import { invalidInput } from "@time/instant/internal";
import {
  type AuditLine,
  auditCsvHeader,
  auditCsvRows,
  type JudgedRow,
  TraceBatch,
  type TraceLot,
} from "@time/tools/audit";
import { parseZone } from "@time/zone";
import { readConfiguredTools } from "../../input/proxy-config.js";
import { expectNotOutput, STANDARD_INPUT } from "../../input/read-text.js";
import { traceFiles } from "../../input/trace-files.js";
import { EXIT_STATUS } from "../../terminal/exit-status.js";
import { startProgress } from "../../terminal/progress.js";
import { renderReport } from "../../terminal/report.js";
import { Crew } from "../../threads/crew.js";
import { printEachFile } from "../each-file.js";
import { lineInWords, summaryInWords, totalsInWords } from "./text.js";

const WRITERS = {
  text: lineInWords,
  jsonl: (line: AuditLine): string => `${JSON.stringify(line)}\n`,
  csv: auditCsvRows,
};

interface Flags extends Omit<AuditOptions, "config"> {
  readonly config?: string;
  readonly format: "text" | "jsonl" | "csv";
  readonly report?: string;
}

/** Opens the report's file before the work, so that a bad path does not waste it. */
function openReport(path: string): number {
  if (/\.(json|jsonl|ndjson|gz)$/i.test(path)) {
    throw invalidInput(
      "--report",
      "the name of an HTML file",
      path,
      "That would write over a trace. Give one such as audit.html.",
    );
  }
  return openSync(path, "w");
}

/** Audits every record of every file, writes the report, and sets the exit status. */
export async function audit(paths: readonly string[], { config, format, report, ...flags }: Flags): Promise<void> {
  if (flags.zone !== undefined) parseZone(flags.zone, "--zone");
  if (flags.now !== undefined) parseInstant(flags.now, "--now");
  const options = { ...flags, config: await readConfiguredTools(config) };
  const files = paths.length > 0 ? traceFiles(paths) : [STANDARD_INPUT];
  expectNotOutput(files, report);
  const reportFile = report === undefined ? undefined : openReport(report);

  // A record's garbage dies at once, so a growing nursery would take 20 MB and save no time.
  setFlagsFromString("--semi-space-growth-factor=1");
  const crew = new Crew<TraceLot, JudgedRow[]>({ audit: options });
  const batch = new TraceBatch(options, crew.share);
  const { summary } = batch;
  const progress = startProgress(process.stderr, process.stdout);
  const status = (hasUnreadFile: boolean) =>
    summary.findings > 0 ? EXIT_STATUS.no : hasUnreadFile || summary.errors > 0 ? EXIT_STATUS.badInput : 0;

  if (format === "csv") process.stdout.write(auditCsvHeader());
  const hasUnreadFile = await printEachFile(files, progress, {
    contents: "traces",
    async *answer(text, file) {
      const name = files.length > 1 ? file : undefined;
      for await (const lines of batch.checkFile(text, name)) yield lines.map(WRITERS[format]).join("");
    },
    headline: () => totalsInWords(summary),
    status,
  });
  crew.stop();
  progress.say();

  process.exitCode = status(hasUnreadFile) || (summary.isEmpty ? EXIT_STATUS.badInput : 0);
  if (reportFile !== undefined) writeFileSync(reportFile, reportPage(batch));
  const stream = format === "text" ? process.stdout : process.stderr;
  stream.write(
    renderReport(
      [...summaryInWords(summary), report ? [[`The report is in ${report}`]] : []],
      stream.hasColors?.() ?? false,
    ),
  );
}
