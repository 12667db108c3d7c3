import { sugarForms } from "@time/period-form";
import { findPreset, PRESETS, type Preset, toPeriod } from "@time/period-form/presets";
import { bullets, facts, heading, paragraph, section } from "../../terminal/blocks.js";
import type { Line, Report } from "../../terminal/report.js";
import type { DefineCommand } from "../command.js";
import { addExamples } from "../help-examples.js";
import { defineOneOff, type Outcome } from "../one-off.js";

/** `attime presets` */
export const definePresets: DefineCommand = (command) => {
  command
    .description("Lists the real tools that --period knows by name, or shows how one takes a window.")
    .argument("[NAME]", "a preset's name, or the part before its dot to list those that share it");
  addExamples(command, "attime presets", "attime presets slack", "attime presets prometheus.query_range");
  defineOneOff(command, { name: "NAME" }, presets);
};

function presets(name: string | undefined): Outcome {
  const listed = PRESETS.filter((preset) => name === undefined || preset.name.startsWith(`${name}.`));
  if (listed.length > 0) return { answer: { presets: listed }, report: () => reportList(listed) };
  // For an unknown name, this throws the error that suggests the nearest.
  toPeriod(name, "name");
  const preset = findPreset(name as string) as Preset;
  return { answer: preset, report: () => reportPreset(preset) };
}

/** One whole line for each preset, so that `grep` finds it by its name or its description. */
function reportList(listed: readonly Preset[]): Report {
  const width = Math.max(...listed.map(({ name }) => name.length)) + 2;
  const rows = listed.map(({ name, description }): Line => [name.padEnd(width), { text: description, style: "quiet" }]);
  return [rows, [['Show one with "attime presets NAME".']]];
}

function reportPreset({
  name,
  description,
  period,
  options,
  notes = [],
  unconfirmed,
  source,
  proof,
  when,
}: Preset): Report {
  const { forms: _forms, ...sourceFacts } = period;
  const forms = sugarForms(period).map((form) => ["  ", JSON.stringify(form)]);
  const factRows = Object.entries({ ...sourceFacts, when });
  return [
    [...heading(name), ...paragraph(description)],
    section("Forms, in order of preference", forms),
    section(
      "Facts",
      facts(
        factRows.map(([key, value]) => [key, typeof value === "object" ? JSON.stringify(value) : value?.toString()]),
      ),
    ),
    section(`Options, as in --period '{"preset": "${name}", …}'`, facts(Object.entries(options))),
    section("Notes", bullets(notes)),
    section("Unconfirmed", bullets(unconfirmed)),
    section("Tested on", proof ? paragraph(proof) : []),
    section("Source", paragraph(source)),
  ];
}
