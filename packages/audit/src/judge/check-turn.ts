import { parseInstant, toEpochMs } from "@time/instant";
import { expectObject, invalidInput, isRecord } from "@time/instant/internal";
import { findTimes } from "@time/range/english";
import { parseZone } from "@time/zone";
import { readMessages } from "../messages/read-messages.js";
import { readTools } from "../messages/read-tools.js";
import { Calendar, type Setting } from "./calendar.js";
import { Request } from "./said/request.js";
import { Listener } from "./said/said.js";
import { judgedCalls, sendsOf } from "./sent/calls.js";
import { type JudgedCall, type Placed, type Sent, timesOf, valuesOf } from "./sent/sent.js";
import type { ArgumentVerdict, Finding, Turn, TurnCheck } from "./turn.js";
import type { Ruling } from "./verdicts/decision.js";
import { placedFinding } from "./verdicts/finding.js";
import { Hearing } from "./verdicts/hearing.js";
import { decideClock, decideLength } from "./verdicts/loose-values.js";
import { weekdayFindings } from "./verdicts/weekdays.js";

/** The most calls that one turn may have. They are judged together, which takes time for each pair. */
export const MAX_CALLS_IN_A_TURN = 500;

const KEYS = ["messages", "tools", "calls", "now", "zone", "weekStart", "dateOrder", "config"];
const STAND_IN_CLOCK = "2020-09-16T12:00:00Z";

function expectTurn(given: Turn): Turn {
  expectObject(given, "", KEYS);
  for (const field of ["messages", "tools", "calls"] as const) {
    const list = given[field];
    if (list === undefined ? field === "messages" : !Array.isArray(list))
      throw invalidInput(field, "a list", list, `Give the turn's ${field} in order.`);
  }
  const odd = given.calls?.findIndex((call) => !isRecord(call) || typeof call.name !== "string") ?? -1;
  if (odd >= 0) throw invalidInput(`calls.${odd}`, "a call", given.calls?.[odd], "Write it as {name, arguments}.");
  if (given.config !== undefined) expectObject(given.config, "config");
  return Object.assign({}, given, {
    messages: readMessages(given.messages),
    tools: given.tools && readTools(given.tools),
  });
}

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

const isPlaced = (sent: Sent): sent is Placed => sent.kind === "span" || sent.kind === "point";

/**
 * Judges the time arguments of the calls that an agent has made since the person last spoke. It reads no clock.
 *
 * @example checkTurn({ messages, tools, now: "2026-10-07T14:30:00Z", zone: "America/New_York" }).verdict // "wrong"
 */
export function checkTurn(given: Turn): TurnCheck {
  const turn = expectTurn(given);
  const { messages, now = STAND_IN_CLOCK, zone = "UTC", weekStart, dateOrder } = turn;
  const setting: Setting = {
    now: toEpochMs(parseInstant(now, "now")),
    person: new Calendar(parseZone(zone)),
    hasClock: turn.now !== undefined,
    hasZone: turn.zone !== undefined,
  };
  const context = { now, zone, weekStart, dateOrder };
  if (weekStart !== undefined || dateOrder !== undefined) findTimes("", context);
  const lastSaid = messages.findLastIndex(({ role }) => role === "user");
  const calls = judgedCalls(turn, lastSaid);
  if (calls.length > MAX_CALLS_IN_A_TURN) {
    throw invalidInput("calls", `at most ${MAX_CALLS_IN_A_TURN} calls in a turn`, calls.length, "Check it in parts.");
  }

  const listener = new Listener(context, setting);
  const sends = calls.flatMap((call) => sendsOf(call, turn, setting));
  const verdicts: ArgumentVerdict[] = [];
  const findings: Finding[] = [];
  if (sends.length > 0) {
    const request = new Request(messages, lastSaid, listener, setting);
    const needsClock = (sent: Placed): boolean =>
      !setting.hasClock && timesOf(sent).some(({ form }) => form === "count");
    const hearing = new Hearing(
      sends.filter(isPlaced).filter((sent) => !needsClock(sent)),
      messages,
      request,
      setting,
    );
    const lengths = request.said.flatMap(({ lengthMs }) => lengthMs ?? []);
    for (const sent of sends) {
      const values = valuesOf(sent);
      if (sent.kind === "unread" || (isPlaced(sent) && needsClock(sent))) {
        verdicts.push(
          ...verdictsOf(sent.call, {
            values,
            verdict: "unchecked",
            reason: sent.kind === "unread" ? sent.reason : "no-clock",
          }),
        );
      } else if (isPlaced(sent)) {
        const { rulings, blame } = hearing.decide(sent);
        verdicts.push(...merged(rulings).flatMap((ruling) => verdictsOf(sent.call, ruling)));
        if (blame) findings.push(placedFinding(sent, blame, lengths, setting));
      } else {
        const isAlone = sends.every((other) => other === sent || other.call !== sent.call);
        const { finding, ...ruling } =
          sent.kind === "length" ? decideLength(sent, isAlone, request, setting) : decideClock(sent, request, setting);
        verdicts.push(...verdictsOf(sent.call, { values, ...ruling }));
        if (finding) findings.push(finding);
      }
    }
  }
  findings.push(...weekdayFindings(messages, lastSaid, listener, context, setting));
  const verdict =
    findings.length > 0 ? "wrong" : verdicts.some((one) => one.verdict === "right") ? "right" : "unchecked";
  return { verdict, findings, arguments: verdicts };
}
