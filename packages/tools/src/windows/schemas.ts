import { MAX_EXPRESSION_CHARS } from "@time/range/date-math";
import { DATE_ORDERS, PREFERENCES, WEEK_STARTS } from "@time/range/resolve";
import { DAYS_OFF_PROPERTIES } from "../contract/days-off-schema.js";
import { choice, flag, object, text } from "../contract/schema-parts.js";
import type { JsonSchema, Properties } from "../contract/tool.js";

/** A half-open range. */
export const range = (description?: string): JsonSchema =>
  object(
    { from: text("The first instant inside, in RFC 3339."), to: text("The first instant after, in RFC 3339.") },
    {},
    description,
  );

export const FORM_INDEX: JsonSchema = {
  type: "integer",
  minimum: 0,
  description: "Which of the period's forms, from 0.",
};

export const WINDOW: JsonSchema = {
  description: "The time window, as the person said it or as two instants.",
  anyOf: [
    {
      ...text(
        'Such as "24h", "yesterday 2-4pm", "last week", "past 3 months", "2026-Q3", "since 2026-10-01", ' +
          '"2026-10-01..2026-10-07" or "now-1d/d".',
      ),
      maxLength: MAX_EXPRESSION_CHARS,
    },
    range(),
  ],
};

/** What settles how words are read. */
export const READING_OPTIONS: Properties = {
  weekStart: choice(WEEK_STARTS, 'The day on which "this week" starts. Monday by default.'),
  prefer: choice(PREFERENCES, 'The side of now on which "friday" or "March 3" lies.'),
  dateOrder: choice(DATE_ORDERS, "Whether 10/09/26 has its month or its day first."),
  businessDays: object({}, DAYS_OFF_PROPERTIES, 'The days off, for "the last 5 business days".'),
};

/** What a request may say of its clock and zones. */
export const CONTEXT: Properties = {
  now: text("The present, in RFC 3339. A server's own clock by default."),
  zone: text("The person's IANA time zone, such as Europe/Berlin. Needed for days and clock times."),
  appZone: text('The IANA zone of a tool whose period has wallZone "app".'),
};

/** What an answer says of them. */
export const ECHOED_CONTEXT: Properties = {
  now: text("The present that was used, if there was one."),
  zone: text("The zone that was used, if there was one."),
};

export const REFUSAL_MESSAGE: JsonSchema = text("With a refusal: why, and what to ask instead.");

export const PARTLY_BEYOND_RETENTION: JsonSchema = flag(
  "Present when the window starts before the tool's oldest data.",
);
