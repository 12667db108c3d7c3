import { MAX_HOLIDAYS } from "@time/claim-check";
import { list, text } from "./schema-parts.js";
import type { JsonSchema } from "./tool.js";

/** The days that are not working days, as the duration tools and the window tools both take them. */
export const DAYS_OFF_PROPERTIES: Readonly<Record<string, JsonSchema>> = {
  calendar: text("A place whose public and bank holidays are days off, such as US, GB-ENG or DE-BY."),
  weekend: list(
    { type: "integer", minimum: 1, maximum: 7 },
    "The days off in each week, from 1 for Monday to 7 for Sunday. Default: [6, 7].",
  ),
  holidays: {
    type: "array",
    maxItems: MAX_HOLIDAYS,
    items: { type: "string", pattern: "^[0-9]{4}-[0-9]{2}-[0-9]{2}$" },
    description: "More days off, as YYYY-MM-DD.",
  },
};
