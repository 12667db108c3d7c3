import { adviceOn, counted, formatCount, headlineOf, placeOf } from "@time/audit/report";
import { type AuditSummary, type Counts, ranked, totalOf } from "@time/audit/traces";
import type { AuditLine } from "@time/tools/audit";
import { facts, paragraph, section, verdict } from "../../terminal/blocks.js";
import { type Block, type Line, type Report, renderReport } from "../../terminal/report.js";

const MOST_NAMES = 10;

/** A record's findings or its error, for a person. Other records take no room. */
export function lineInWords(line: AuditLine): string {
  if ("error" in line)
    return `${renderReport([verdict("notice", line.file ? `${line.file}:${line.line}` : `line ${line.line}`, line.error.message)])}\n`;
  const blocks = line.findings.map((finding) => {
    const { said, sent, tool, causes, fix, context } = finding;
    const heading = verdict("bad", `"${said.text}"${tool ? ` → ${tool}` : ""}`)[0] as Line;
    const rows = facts([
      ["said", said.description],
      ["sent", sent.description],
      ["cause", causes.join(" or ")],
      ["message", context?.message],
      ["call", context?.arguments],
      ["send", fix && JSON.stringify(fix)],
    ]);
    return [
      [...heading, { text: `  ${placeOf({ ...finding, file: line.file, line: line.line })}`, style: "quiet" as const }],
      ...rows,
    ];
  });
  return blocks.map((block) => `${renderReport([block])}\n`).join("");
}

function table(title: string, group: ReadonlyMap<string, Counts>, figure: (counts: Counts) => string): Block {
  const rows = ranked(group)
    .slice(0, MOST_NAMES)
    .map(([name, counts]) => [figure(counts), name] as const);
  const width = Math.max(...rows.map(([text]) => text.length)) + 2;
  const more = group.size > rows.length ? [[`  and ${formatCount(group.size - rows.length)} more`]] : [];
  return section(title, [...rows.map(([text, name]) => [text.padStart(width), "  ", name]), ...more]);
}

/** The totals on one line. */
export function totalsInWords({ records, errors, calls }: AuditSummary): string {
  const verdicts = (["wrong", "right", "unchecked"] as const).map((name) => `${formatCount(calls[name])} ${name}`);
  return `${counted(records, "record")}${errors > 0 ? `, ${formatCount(errors)} of them bad` : ""}. Calls with a time: ${verdicts.join(", ")}.`;
}

/** The counts by cause, tool and model, and then the outcome. */
export function summaryInWords(summary: AuditSummary): Report {
  const wrongOfAll = (counts: Counts) => `${formatCount(counts.wrong)} of ${formatCount(totalOf(counts))}`;
  const tone = summary.findings > 0 ? "bad" : summary.isEmpty || summary.errors > 0 ? "notice" : "good";
  return [
    [
      ...table("By cause", summary.byCause, ({ wrong }) => formatCount(wrong)),
      ...table("Wrong by tool", summary.byTool, wrongOfAll),
      ...table("Wrong by model", summary.byModel, wrongOfAll),
      ...table("Unchecked", summary.byReason, ({ unchecked }) => formatCount(unchecked)),
    ],
    [...verdict(tone, headlineOf(summary), totalsInWords(summary)), ...adviceOn(summary).flatMap(paragraph)],
  ];
}
