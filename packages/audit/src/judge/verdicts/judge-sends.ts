import type { Message } from "../../conversation.js";
import type { Setting } from "../calendar.js";
import type { Request } from "../said/request.js";
import { type JudgedCall, type Placed, type Sent, timesOf, valuesOf } from "../sent/sent.js";
import { asRequested } from "../sent/stays.js";
import type { ArgumentVerdict, Finding } from "../turn.js";
import { type Ruling, whole } from "./decision.js";
import { placedFinding } from "./finding.js";
import { Hearing } from "./hearing.js";
import { decideClock, decideLength } from "./loose-values.js";

interface Outcome {
  readonly rulings: readonly Ruling[];
  readonly finding?: Finding | undefined;
}

const isPlaced = (sent: Sent): sent is Placed => sent.kind === "span" || sent.kind === "point";

const needsClock = (sent: Placed, { hasClock }: Setting): boolean =>
  !hasClock && timesOf(sent).some(({ form }) => form === "count");

function verdictsOf(call: JudgedCall, { values, verdict, reason }: Ruling): ArgumentVerdict[] {
  const place = { call: call.index, ...(call.id !== undefined && { callId: call.id }), tool: call.name };
  return Object.entries(values).map(([argument, value]) =>
    Object.assign({}, place, { argument, value, verdict, reason }),
  );
}

/** An argument that holds both ends of a span has one verdict: the worse. */
function merged(rulings: readonly Ruling[]): readonly Ruling[] {
  const [first, second] = rulings as [Ruling, Ruling?];
  if (!second || Object.keys(first.values).join() !== Object.keys(second.values).join()) return rulings;
  return [second.verdict === "wrong" || (first.verdict === "unchecked" && second.verdict === "right") ? second : first];
}

/** The verdict on each time argument of a turn's calls, and a finding for each mistake. */
export function judgeSends(
  given: readonly Sent[],
  messages: readonly Message[],
  request: Request,
  setting: Setting,
): { verdicts: ArgumentVerdict[]; findings: Finding[] } {
  const sends = given.flatMap((sent) => asRequested(sent, request.said));
  const placed = sends.filter(isPlaced).filter((sent) => !needsClock(sent, setting));
  const hearing = new Hearing(placed, messages, request, setting);

  function outcomeOf(sent: Sent): Outcome {
    if (sent.kind === "unread") return whole(sent, "unchecked", sent.reason);
    if (isPlaced(sent)) {
      if (needsClock(sent, setting)) return whole(sent, "unchecked", "no-clock");
      const { rulings, blame } = hearing.decide(sent);
      return { rulings: merged(rulings), finding: blame && placedFinding(sent, blame, request.lengths, setting) };
    }
    const isAlone = sends.every((other) => other === sent || other.call !== sent.call);
    const { verdict, reason, finding } =
      sent.kind === "length" ? decideLength(sent, isAlone, request, setting) : decideClock(sent, request, setting);
    return { rulings: [{ values: valuesOf(sent), verdict, reason }], finding };
  }

  const verdicts: ArgumentVerdict[] = [];
  const findings: Finding[] = [];
  for (const sent of sends) {
    const { rulings, finding } = outcomeOf(sent);
    for (const ruling of rulings) verdicts.push(...verdictsOf(sent.call, ruling));
    if (finding) findings.push(finding);
  }
  return { verdicts, findings };
}
