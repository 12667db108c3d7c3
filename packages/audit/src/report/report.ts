import type { TraceFinding } from "../traces/record-judge.js";
import { type AuditSummary, totalOf } from "../traces/summary.js";
import { barChart, dayChart } from "./charts.js";
import { Html, html } from "./html.js";
import { REPORT_STYLES } from "./styles.js";
import { timeline } from "./timeline.js";
import { adviceOn, counted, formatCount, headlineOf, percent } from "./words.js";

/** A finding, and where its record is. */
export interface PlacedFinding extends TraceFinding {
  readonly file?: string | undefined;
  readonly line?: number | undefined;
}

/** What a report shows. */
export interface ReportData {
  readonly summary: AuditSummary;
  /** All of them, or the first so many. */
  readonly findings: readonly PlacedFinding[];
}

/** Where a finding is, in a few words. */
export function placeOf({ file, line, model }: PlacedFinding): string {
  const place = file ? `${file}:${line}` : line && `line ${line}`;
  return [place, model].filter(Boolean).join(" · ");
}

const row = (label: string, value: Html | string | undefined) => value && html`<dt>${label}</dt><dd>${value}</dd>`;
const code = (value: unknown) =>
  value ? html`<code>${typeof value === "string" ? value : JSON.stringify(value)}</code>` : undefined;

function findingCard(finding: PlacedFinding): Html {
  const { said, sent, tool, causes, fix, explanation, context } = finding;
  return html`<article class="card finding">
    <header><h3>“${said.text}”${tool && html` → ${code(tool)}`}</h3>
      ${causes.map((cause) => html`<span class="cause">${cause}</span>`)}<span class="quiet">${placeOf(finding)}</span></header>
    <dl>
      <dt class="key said">Said</dt><dd>${said.description}</dd>
      <dt></dt><dd>${timeline(finding)}</dd>
      <dt class="key wrong">Sent</dt><dd>${sent.description}</dd>
      ${row("Why", tool ? undefined : explanation)}${row("Message", context?.message)}${row("Call", tool && code(context?.arguments ?? sent.arguments))}${row("Fix", code(fix))}
    </dl>
  </article>`;
}

function rates({ calls }: AuditSummary): Html | false {
  const total = totalOf(calls);
  const rate = (verdict: keyof typeof calls) =>
    html`<p class="card"><b>${percent(calls[verdict], total)}</b><span class="key ${verdict}">${formatCount(calls[verdict])} ${verdict}</span></p>`;
  return total > 0 && html`<div class="rates">${rate("wrong")}${rate("right")}${rate("unchecked")}</div>`;
}

/** The report as one element, to put in a page that has `REPORT_STYLES`. Text from traces stays text. */
export function reportElement({ summary, findings }: ReportData): string {
  const { records, errors, calls } = summary;
  const scope = [
    counted(records, "record"),
    `${counted(totalOf(calls), "call")} with a time`,
    ...(errors > 0 ? [`${counted(errors, "record")} could not be read`] : []),
  ];
  const shown = findings.length < summary.findings ? `The first ${formatCount(findings.length)} of ` : "";
  return html`<div class="audit">
    <header><p class="quiet">@time audit · ${scope.join(" · ")}</p><h1>${headlineOf(summary)}</h1></header>
    ${adviceOn(summary).map((advice) => html`<p class="card advice">${advice}</p>`)}
    ${rates(summary)}
    <div class="charts">
      ${barChart("Mistakes by cause", summary.byCause)}${barChart("Wrong calls by tool", summary.byTool)}
      ${dayChart("Calls by day", summary.byDay)}${barChart("Wrong calls by model", summary.byModel)}
    </div>
    ${findings.length > 0 && html`<h2>${shown}${counted(summary.findings, "finding")}</h2>`}
    ${findings.map(findingCard)}
    ${barChart("Why calls are unchecked", summary.byReason)}
  </div>`.markup;
}

const PAGE_STYLES = `
body { max-width: 1000px; margin: 0 auto; padding: 28px 16px; background: #f5f6f8; }
@media (prefers-color-scheme: dark) { body { background: #0e1116; } }`;

/** The report as one HTML file. It has no script, and loads nothing. */
export function reportPage(data: ReportData): string {
  return html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>@time audit: ${headlineOf(data.summary)}</title>
<style>${new Html(PAGE_STYLES + REPORT_STYLES)}</style>
<main>${new Html(reportElement(data))}</main>
</html>
`.markup;
}
