import type { CallContext } from "@time/period-form";
import { typedJson } from "../json-text.js";
import { readForm } from "../pane/form-values.js";
import { ownZone } from "../zones.js";

/** What the window pane is asked, but for the tool. */
export interface Question {
  readonly text: string;
  readonly context: CallContext & { readonly now: string; readonly zone: string };
  /** The arguments of a call to check. */
  readonly sent: unknown;
  readonly tolerance: string | undefined;
}

/** The present is read once, so that all parts of an answer, and its curl command, are of one moment. */
export function questionIn(form: HTMLFormElement): Question {
  const values = readForm(form);
  const {
    window: text = "",
    now = new Date().toISOString().replace(/\.\d+/, ""),
    zone = ownZone(),
    tolerance,
  } = values;
  const { weekStart, prefer, dateOrder, appZone } = values as CallContext;
  const sent = values.arguments === undefined ? undefined : typedJson(values.arguments, "arguments");
  return { text, context: { zone, now, weekStart, prefer, dateOrder, appZone }, sent, tolerance };
}
