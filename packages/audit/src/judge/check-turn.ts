import { parseInstant, toEpochMs } from "@time/instant";
import { expectObject, expectOneOf, invalidInput, isRecord } from "@time/instant/internal";
import { DATE_ORDERS, WEEK_STARTS } from "@time/range/resolve";
import { parseZone } from "@time/zone";
import { readMessages } from "../messages/read-messages.js";
import { readTools } from "../messages/read-tools.js";
import { Calendar, type Setting } from "./calendar.js";
import { Request } from "./said/request.js";
import { Listener } from "./said/said.js";
import { judgedCalls, sendsOf } from "./sent/calls.js";
import type { Turn, TurnCheck } from "./turn.js";
import { judgeSends } from "./verdicts/judge-sends.js";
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
  if (given.weekStart !== undefined) expectOneOf(given.weekStart, "weekStart", WEEK_STARTS);
  if (given.dateOrder !== undefined) expectOneOf(given.dateOrder, "dateOrder", DATE_ORDERS);
  return Object.assign({}, given, {
    messages: readMessages(given.messages),
    tools: given.tools && readTools(given.tools),
  });
}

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
  const lastSaid = messages.findLastIndex(({ role }) => role === "user");
  const calls = judgedCalls(turn, lastSaid);
  if (calls.length > MAX_CALLS_IN_A_TURN) {
    throw invalidInput("calls", `at most ${MAX_CALLS_IN_A_TURN} calls in a turn`, calls.length, "Check it in parts.");
  }

  const listener = new Listener(context, setting);
  const sends = calls.flatMap((call) => sendsOf(call, turn, setting));
  const { verdicts, findings } =
    sends.length > 0
      ? judgeSends(sends, messages, new Request(messages, lastSaid, listener, setting), setting)
      : { verdicts: [], findings: [] };
  findings.push(...weekdayFindings(messages, lastSaid, listener, context, setting));
  const verdict =
    findings.length > 0 ? "wrong" : verdicts.some((one) => one.verdict === "right") ? "right" : "unchecked";
  return { verdict, findings, arguments: verdicts };
}
