import { periodSchema } from "@time/period-form";
import { PRESETS } from "@time/period-form/presets";
import { object, text } from "../contract/schema-parts.js";
import type { JsonSchema } from "../contract/tool.js";

/** A preset's name, a preset with options, or a declaration. */
export const PERIOD: JsonSchema = {
  description: "How the tool takes a time window.",
  anyOf: [
    // Not an enum, by which a client's saved copy of the schema would refuse each newer preset.
    text(`A preset's name: ${PRESETS.map(({ name }) => name).join(", ")}.`),
    periodSchema(),
    { ...object({ preset: text("A preset's name.") }, {}, "A preset, with its options."), additionalProperties: true },
  ],
};
