import { type Judged, type RecordJudge, readRecord, readsAPart } from "@time/audit/traces";
import { isTimeError } from "@time/instant";
import { expectObject, invalidInput } from "@time/instant/internal";
import { parseJson } from "@time/period-form/json";

const FIX = "Send OTLP as JSON.";

/** What one export of spans holds, and why any of its spans could not be judged. */
export interface SpanAudit {
  readonly judged: readonly Pick<Judged, "tool" | "verdict" | "findings">[];
  readonly errors: readonly string[];
}

/** A later step, which another replica may get, could read the rest of a window. A cause tells a mistake from that. */
function withoutDoubt({ tool, verdict, findings }: Judged): SpanAudit["judged"][number] {
  const sure = findings.filter((finding) => finding.causes.length > 0 || !readsAPart(finding));
  return { tool, verdict: verdict === "wrong" && sure.length === 0 ? "unchecked" : verdict, findings: sure };
}

/** It keeps no state: a call is judged in the span of the step that made it, and in no later one. */
export function auditSpans(judge: RecordJudge, body: string): SpanAudit {
  const { resourceSpans = [] } = expectObject(parseJson(body, "request", FIX), "");
  if (!Array.isArray(resourceSpans)) throw invalidInput("resourceSpans", "a list", resourceSpans, FIX);
  const errors: string[] = [];
  // A step that failed has no answer, and all that it holds is history.
  const answered = readRecord({ resourceSpans }).filter(
    ({ given, messages }) => given !== undefined && given < messages.length,
  );
  const judged = answered.flatMap((exchange) => {
    try {
      return judge.judgeExchange(exchange).filter(({ mark }) => mark.place === "answer");
    } catch (error) {
      if (!isTimeError(error)) throw error;
      errors.push(error.message);
      return [];
    }
  });
  return { judged: judged.map(withoutDoubt), errors };
}
