import { type InstantText, parseInstant } from "@time/instant";
import { writeJson } from "@time/period-form/json";
import { parseZone } from "@time/zone";
import type { Call, Message } from "../conversation.js";
import type { ArgumentVerdict, Finding, Turn, TurnCheck, Verdict } from "../judge/turn.js";
import { checkAtAnyTime, verdictOf } from "./check-at-any-time.js";
import type { Exchange } from "./formats/exchange.js";
import { readRecord } from "./formats/read-record.js";
import { withinDepth } from "./formats/within-depth.js";
import { HistoryKeys } from "./history-keys.js";
import { keyOf } from "./key-of.js";
import { type Present, presentInPrompt, zoneInPrompt } from "./prompt-setting.js";
import { RecentMap } from "./recent-map.js";
import { type Mark, originOf } from "./repeats.js";

/** What an audit is told, for records that do not say. */
export interface AuditOptions extends Pick<Turn, "now" | "zone" | "weekStart" | "dateOrder" | "config"> {
  /** Gives each finding the person's whole message and all of the call's arguments, which may be private. */
  readonly full?: boolean | undefined;
}

/** A mistake, and where it was made. */
export interface TraceFinding extends Finding {
  readonly model?: string | undefined;
  readonly trace?: string | undefined;
  readonly now?: InstantText | undefined;
  readonly zone?: string | undefined;
  /** Only with the option `full`. The arguments are JSON text. */
  readonly context?: { readonly message: string; readonly arguments?: string | undefined } | undefined;
}

/** A call that has a time in it, or a mistake in the agent's own text. It is plain data. */
export interface Judged extends Pick<TraceFinding, "tool" | "model" | "now" | "zone"> {
  readonly mark: Mark;
  readonly verdict: Verdict;
  readonly arguments: readonly ArgumentVerdict[];
  readonly findings: readonly TraceFinding[];
}

/** One of the person's messages, and what the agent did until the next. */
interface TurnExtent {
  readonly start: number;
  readonly end: number;
  readonly present: Present | undefined;
  readonly history: HistoryKeys;
}

type Check = Pick<TurnCheck, "findings" | "arguments">;

const exactly = (now: InstantText | undefined): Present | undefined =>
  now ? { earliest: now, latest: now } : undefined;

const callKey = ({ id = "", name, arguments: args }: Call, words: number): number =>
  keyOf(`${id} ${name} ${JSON.stringify(args)}`, words);

const withReason = ({ findings, arguments: verdicts }: Check, old: string, reason: string): Check => ({
  findings,
  arguments: verdicts.map((one) => (one.reason === old ? { ...one, reason } : one)),
});

/** Judges records one by one. It knows nothing of repeats, so any number can share a file. Bad options throw. */
export class RecordJudge {
  /** Each later record of a conversation has all its earlier turns again. */
  private readonly earlierTurns = new RecentMap<Check>(2000);
  /** Most records have the last one's system prompt. */
  private prompt: { text?: string; given?: string | null; zone?: string; present?: Present | null } = {};

  constructor(private readonly options: AuditOptions = {}) {
    if (options.now !== undefined) parseInstant(options.now, "now");
    if (options.zone !== undefined) parseZone(options.zone);
  }

  /** It throws a `TimeError` for a record that is no trace. */
  judge(record: unknown): Judged[] {
    return readRecord(record).flatMap((exchange) => this.judgeExchange(exchange));
  }

  /** The record's own, else the system prompt's, else the option's. */
  private settingOf({ messages, now, zone: given }: Exchange): { zone?: string; present?: Present } {
    let text = "";
    for (const { role, content } of messages) if (role === "system") text = text ? `${text}\n${content}` : content;
    if (text !== this.prompt.text || given !== this.prompt.given) {
      this.prompt = {
        text,
        given,
        zone: given === null ? undefined : (given ?? zoneInPrompt(text) ?? this.options.zone),
      };
    }
    const { prompt } = this;
    if (now !== undefined) return { zone: prompt.zone, present: exactly(now) };
    if (prompt.present === undefined) prompt.present = presentInPrompt(text, prompt.zone) ?? null;
    return { zone: prompt.zone, present: prompt.present ?? exactly(this.options.now) };
  }

  /** The same, for one of the exchanges that `readRecord` gives. */
  judgeExchange(exchange: Exchange): Judged[] {
    const { messages, clocks } = exchange;
    const { zone, present } = this.settingOf(exchange);
    const starts = messages.flatMap(({ role }, at) => (role === "user" ? at : []));
    const history = new HistoryKeys(messages);
    return (starts.length > 0 ? starts : [-1]).flatMap((start, turn) => {
      const end = starts[turn + 1] ?? messages.length;
      // The record's clock is its last turn's. An earlier one may be days old.
      const span = {
        start,
        end,
        history,
        present: exactly(clocks?.[turn]) ?? (end === messages.length ? present : undefined),
      };
      return withinDepth(() => this.judgeTurn(exchange, span, zone));
    });
  }

  private judgeTurn(
    exchange: Exchange,
    { start, end, present, history }: TurnExtent,
    zone: string | undefined,
  ): Judged[] {
    const { messages, tools, given, model, trace } = exchange;
    const { weekStart, dateOrder, config, full } = this.options;
    const isEarlierTurn = end < messages.length;
    const calls = messages
      .slice(start + 1, end)
      .flatMap(({ calls = [] }, offset) => calls.map((call) => ({ call, at: start + 1 + offset })));
    if (isEarlierTurn ? calls.length === 0 : end === start + 1) return [];

    const message = messages[start]?.content ?? "";
    const words = keyOf(message);
    const keys = calls.map(({ call }) => callKey(call, words));
    const now = present?.earliest;
    const turn = {
      messages: isEarlierTurn ? messages.slice(0, end) : messages,
      tools,
      now,
      zone,
      weekStart,
      dateOrder,
      config,
    };
    // A verdict rests on all that came before, and on the definitions of the tools that are called.
    const called = () => tools.filter(({ name }) => calls.some(({ call }) => call.name === name));
    const judged =
      isEarlierTurn && !present
        ? this.checkEarlier(turn, keyOf(JSON.stringify([zone, called()]), history.upTo(end)))
        : checkAtAnyTime(turn, present);
    // The option does not stand in for a zone that the record names, so it must not be advised.
    const check = exchange.zone === null ? withReason(judged, "no-zone", "unrecognized-zone") : judged;

    const lastAnswer = given ?? messages.findLastIndex(({ role }) => role === "assistant");
    const markAt = (at: number, key: number, id?: string): Mark => ({
      key,
      ownKey: keyOf(originOf(id, exchange) ?? model ?? "", key),
      isTraced: originOf(id, exchange) !== undefined,
      place: at >= lastAnswer && !isEarlierTurn ? "answer" : given === undefined ? "before-last" : "history",
      isEarlierTurn,
      length: messages.length - Number(messages[0]?.role === "system"),
    });
    // Not a spread: on Node 20, adding keys after one gives each object a shape of its own, which is slow.
    const placed = (finding: Finding, call?: Call): TraceFinding => {
      const context = full ? { message, arguments: call && writeJson(call.arguments) } : undefined;
      return Object.assign({}, finding, { model, trace, now, zone, context });
    };

    const ofCalls = calls.flatMap(({ call, at }, index): Judged | [] => {
      const verdicts = check.arguments.filter((one) => one.call === index);
      const findings = check.findings.filter((one) => one.call === index).map((finding) => placed(finding, call));
      if (verdicts.length + findings.length === 0) return [];
      const verdict = findings.length > 0 ? "wrong" : verdictOf(verdicts);
      return {
        mark: markAt(at, keys[index] as number, call.id),
        tool: call.name,
        model,
        now,
        zone,
        verdict,
        arguments: verdicts,
        findings,
      };
    });
    const ofText = check.findings.flatMap((finding): Judged | [] => {
      if (finding.call !== undefined) return [];
      const isSaidIn = ({ role, content }: Message, at: number) =>
        at < end && role === "assistant" && content.includes(finding.said.text);
      const mark = markAt(messages.findLastIndex(isSaidIn), keyOf(finding.said.text, words));
      return { mark, model, now, zone, verdict: "wrong", arguments: [], findings: [placed(finding)] };
    });
    return [...ofCalls, ...ofText];
  }

  private checkEarlier(turn: Turn, key: number): Check {
    const known = this.earlierTurns.get(key);
    if (known) return known;
    // No option gives such a turn its clock, so it must not be told to.
    const check = withReason(checkAtAnyTime(turn, undefined), "no-clock", "earlier-turn");
    this.earlierTurns.set(key, check);
    return check;
  }
}
