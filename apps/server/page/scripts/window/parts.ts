// The findings that the answers of the window pane are made of.
import { timeline } from "@time/audit/report";
import { writeJson } from "@time/period-form/json";
import type { Preset } from "@time/period-form/presets";
import { describeTime, type Time } from "@time/period-form/times";
import { type Child, element, words } from "../dom.js";
import { section } from "../pane/answer-parts.js";
import { reportPart } from "../report-part.js";

const CALLS_UNFOLDED = 5;

export function callList(heading: string, calls: readonly object[]): HTMLElement {
  const items = calls.map((call) => element("li", {}, element("code", {}, ...words(writeJson(call)))));
  const rest = items.splice(CALLS_UNFOLDED);
  const more = element("summary", {}, `${rest.length} more`);
  return section(
    heading,
    element("ol", { className: "calls" }, ...items),
    rest.length > 0 &&
      element("details", {}, more, element("ol", { className: "calls", start: CALLS_UNFOLDED + 1 }, ...rest)),
  );
}

/** What was asked above what is sent, as the audit's report draws them, and then in words how they differ. */
export function comparison(
  zone: string,
  asked: Time,
  sent: Time | null | undefined,
  differences: Readonly<Record<string, readonly Time[]>> = {},
): HTMLElement {
  const timing = (time: Time) => ({ ...time, description: describeTime(time, zone) });
  const row = (label: string, time: Time) => [
    element("dt", {}, label),
    element("dd", {}, ...words(describeTime(time, zone))),
  ];
  const drawn = sent && timeline({ said: timing(asked), sent: timing(sent) }).markup;
  const cells = [
    ...row("Asked", asked),
    ...(drawn ? [element("dt", {}), element("dd", {}, reportPart(drawn, "audit"))] : []),
    ...(sent ? row("Sent", sent) : []),
    ...Object.entries(differences).flatMap(([label, times]) => times.flatMap((time) => row(label, time))),
  ];
  return element("dl", { className: "comparison" }, ...cells);
}

/** Lines that stay folded until they are wanted. Text between backticks is code. */
export function notes(summary: string, lines: readonly string[]): HTMLElement {
  const items = lines.map((line) =>
    element("li", {}, ...line.split("`").map((part, index) => (index % 2 ? element("code", {}, part) : part))),
  );
  return element("details", {}, element("summary", {}, summary), element("ul", { className: "notes" }, ...items));
}

export function presetNotes(preset: Preset | undefined): Child {
  return (
    preset &&
    notes(`About ${preset.name}`, [
      ...(preset.notes ?? []),
      ...preset.unconfirmed.map((doubt) => `Unconfirmed: ${doubt}`),
      ...Object.entries(preset.options).map(([option, meaning]) => `Option \`${option}\`: ${meaning}`),
      `Source: ${preset.source}`,
    ])
  );
}
