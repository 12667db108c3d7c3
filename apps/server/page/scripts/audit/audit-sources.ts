import { headlineOf, reportElement, reportPage } from "@time/audit/report";
import type { AuditOptions } from "@time/audit/traces";
import { isTimeError } from "@time/instant";
import { TraceBatch } from "@time/tools/audit";
import { element } from "../dom.js";
import type { Answer } from "../pane/answer-parts.js";
import { reportPart } from "../report-part.js";
import { requestError } from "../request-error.js";

const MAX_FILE_MB = 200;
const CHUNK_CHARS = 1 << 18;
const ERRORS_SHOWN = 5;

/** Unlike `Blob.text`, a `FileReader` obeys a byte order mark, which is how Windows saves UTF-16. */
function textOf(file: File): Promise<string> {
  if (file.size > MAX_FILE_MB * 1e6) {
    throw requestError({
      field: "files",
      message: `${file.name} is over ${MAX_FILE_MB} MB. "attime audit" takes a file of any size.`,
    });
  }
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () =>
      reject(requestError({ field: "files", message: `${file.name} cannot be read. Choose it again.` }));
    reader.readAsText(file);
  });
}

/** The text in pieces, between which the page can answer its user. */
async function* chunksOf(text: string, signal: AbortSignal): AsyncGenerator<string> {
  for (let at = 0; at < text.length; at += CHUNK_CHARS) {
    if (at > 0) await new Promise((resolve) => setTimeout(resolve));
    signal.throwIfAborted();
    yield text.slice(at, at + CHUNK_CHARS);
  }
}

function save(batch: TraceBatch): void {
  const href = URL.createObjectURL(new Blob([reportPage(batch)], { type: "text/html" }));
  element("a", { href, download: "time-audit.html" }).click();
  URL.revokeObjectURL(href);
}

/** The report on some files, or on pasted text. */
export async function auditSources(
  sources: readonly (File | string)[],
  options: AuditOptions,
  signal: AbortSignal,
): Promise<Answer> {
  const batch = new TraceBatch(options);
  const errors: string[] = [];
  for (const source of sources) {
    const [text, file] = typeof source === "string" ? [source] : [await textOf(source), source.name];
    try {
      for await (const lines of batch.checkFile(chunksOf(text, signal), file)) {
        for (const line of lines) {
          if ("error" in line && errors.length < ERRORS_SHOWN)
            errors.push(`${file ? `${file}, line` : "Line"} ${line.line}: ${line.error.message}`);
        }
      }
    } catch (error) {
      throw isTimeError(error)
        ? requestError({ field: file ? "files" : "trace", message: `${file ? `${file}: ` : ""}${error.message}` })
        : error;
    }
  }
  const { summary } = batch;
  const isClean = summary.calls.right > 0 && summary.calls.unchecked + summary.errors === 0;
  return {
    tone: summary.findings > 0 ? "bad" : isClean ? "good" : "mixed",
    headline: headlineOf(summary),
    findings: [
      errors.length > 0 && element("ul", { className: "notes" }, ...errors.map((error) => element("li", {}, error))),
      reportPart(reportElement(batch)),
      element("button", { type: "button", onclick: () => save(batch) }, "Save the report"),
    ],
  };
}
