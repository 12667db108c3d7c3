import { find } from "../dom.js";
import type { Answer } from "../pane/answer-parts.js";
import { readForm } from "../pane/form-values.js";
import type { Pane } from "../pane/live-pane.js";
import { EXAMPLES } from "./examples.js";

const root = find("section#audit");
const form = find("form", root);
const picker = find("input#trace-files");

async function answer(signal: AbortSignal): Promise<Answer> {
  const { trace, zone, now } = readForm(form);
  const sources = [...(picker.files ?? []), ...(trace ? [trace] : [])];
  if (sources.length === 0)
    return {
      tone: "neutral",
      headline: "No trace yet",
      explanation: "Drop a file here, choose one, or paste its text.",
    };
  // The trace readers and the judge are loaded only when there is a trace.
  const { auditSources } = await import("./audit-sources.js");
  return auditSources(sources, { zone, now }, signal);
}

function takeDrops(): void {
  const hasFiles = ({ dataTransfer }: DragEvent) => dataTransfer?.types.includes("Files") === true;
  // A file that misses the form would replace the page.
  addEventListener("dragover", (event) => {
    if (root.hidden || !hasFiles(event)) return;
    event.preventDefault();
    form.classList.add("dropping");
  });
  addEventListener("dragleave", () => form.classList.remove("dropping"));
  addEventListener("drop", (event) => {
    if (root.hidden || !hasFiles(event)) return;
    event.preventDefault();
    form.classList.remove("dropping");
    picker.files = event.dataTransfer?.files ?? null;
    picker.dispatchEvent(new Event("input", { bubbles: true }));
  });
}

/** The pane that audits a trace. Nothing of the trace leaves the browser. */
export function auditPane(): Pane {
  takeDrops();
  // A file and pasted text replace one another.
  picker.addEventListener("input", () => {
    find("textarea#trace").value = "";
  });
  find("textarea#trace").addEventListener("input", () => {
    picker.value = "";
  });
  return { root, examples: EXAMPLES, waiting: "Reading the trace", answer };
}
