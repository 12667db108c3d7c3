import { invalidInput } from "@time/instant/internal";
import { MAX_EXPRESSION_CHARS } from "../date-math/scan-date-math.js";
import { onlyReadingOf, type Reading, readingsOf } from "../readings/reading.js";
import { type ResolveContext, type Scope, scopeOf } from "../readings/scope.js";
import type { When } from "../readings/tree.js";
import { notUnderstood } from "./not-understood.js";
import { parseTime } from "./parse.js";

const EXAMPLES = '"tomorrow at 3pm", "in 20 minutes", "last week", "2026-10-09" or "90 minutes"';

function read<Answer>(text: string, context: ResolveContext, answer: (when: When, scope: Scope) => Answer): Answer {
  if (typeof text !== "string" || text.length > MAX_EXPRESSION_CHARS) {
    throw invalidInput(
      "text",
      `a time of at most ${MAX_EXPRESSION_CHARS} characters`,
      text,
      `Write it like ${EXAMPLES}.`,
    );
  }
  const scope = scopeOf("text", text, context);
  const when = parseTime(text);
  if (!when) throw notUnderstood(scope, "a time", EXAMPLES, () => true);
  return answer(when, scope);
}

/**
 * Up to four readings of a text that is one time, the likeliest first. Text that is not understood in full is a
 * `TimeError`.
 *
 * @example readTime("tomorrow at 3pm", { now: "2026-10-07T12:00Z", zone: "UTC" })[0].at // "2026-10-08T15:00:00Z"
 */
export const readTime = (text: string, context: ResolveContext): Reading[] => read(text, context, readingsOf);

/** The one reading of a text. Where the words and the context leave several, the `TimeError` has them as `choices`. */
export const resolveTime = (text: string, context: ResolveContext): Reading => read(text, context, onlyReadingOf);
