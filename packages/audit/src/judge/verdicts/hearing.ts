import type { Message } from "../../conversation.js";
import { DAY_MS, HOUR_MS, type Setting } from "../calendar.js";
import { countOf, MOST_DRIFT_MS } from "../fit/agreement.js";
import { fitOf, type Hints } from "../fit/fit.js";
import type { Request } from "../said/request.js";
import { lacksDay, type Said, type Target } from "../said/said.js";
import { likeliest, type Placed, type SentTime, startOf, timesOf } from "../sent/sent.js";
import { blameOf } from "./blame.js";
import type { Answer, Comparison } from "./comparison.js";
import { decideByEarlierWords } from "./corrections.js";
import { verdictAsAPart } from "./cover.js";
import { bestOf, type Decision, decisionOf, whole } from "./decision.js";
import { canAnswer, HALF_A_YEAR_MS, isAReminder, targetsFor } from "./purpose.js";
import { Sources } from "./sources.js";

const WANTS_A_SLOT = /\b(between|sometime|some time|anytime|any time|free|slot|available|within|find|after|before)\b/i;

/** To read a few days of a month does not yet answer it. */
const isPartOfTarget = (sent: Placed, { fit, target }: Comparison): boolean =>
  !sent.call.writes && countOf(fit, "within") === 2 && target.to - target.from > 2 * DAY_MS;

/** Judges the times and spans of one turn's calls, together. */
export class Hearing {
  private readonly hints: Hints;
  private readonly sources: Sources;
  private readonly comparisons = new Map<Placed, Comparison[]>();
  private readonly answers: Answer[] = [];

  constructor(
    private readonly sends: readonly Placed[],
    private readonly messages: readonly Message[],
    private readonly request: Request,
    private readonly setting: Setting,
  ) {
    this.sources = new Sources(messages, sends, setting);
    this.hints = {
      lengths: request.lengths,
      wantsASlot: request.said.some(({ message }) => WANTS_A_SLOT.test(message)),
    };
    for (const sent of sends) {
      const comparisons = this.compare(
        sent,
        request.said.filter((said) => !this.isLeftBehind(sent, said)),
      );
      this.comparisons.set(sent, comparisons);
      const best = bestOf(comparisons);
      if (best && !isPartOfTarget(sent, best)) this.answers.push({ sent, said: best.said });
    }
  }

  /** Whether words name a time that this is not to be. An agent may look up, or name, the time that it moves from. */
  private isLeftBehind(sent: Placed, { role }: Said): boolean {
    if (role === undefined || role === "taken-back") return role !== undefined;
    const isTheOneWrite = this.sends.every((other) => other === sent || !other.call.writes);
    return sent.call.writes && isTheOneWrite;
  }

  /** With no zone, words and a value can be compared only where neither rests on one. */
  private lacksZone(sent: Placed, { needsZone }: Said): boolean {
    return (
      needsZone !== undefined &&
      timesOf(sent).some(({ form }) => (form === "date" || form === "wall" ? needsZone.forDays : needsZone.forInstants))
    );
  }

  private targetsOf(sent: Placed, said: Said): readonly Target[] {
    const targets = targetsFor(sent, said, this.setting);
    const at = startOf(sent);
    const isTooLate = at < this.setting.now - MOST_DRIFT_MS && isAReminder(sent, said);
    if (!lacksDay(said) || isTooLate || Math.abs(at - this.setting.now) > HALF_A_YEAR_MS) return targets;
    // "Move the standup to 4pm" leaves its day to the agent.
    const isDayGiven = this.messages.some(({ role }) => role === "tool");
    return [
      ...targets,
      ...this.request.listener.onDays(said, [at]).map((target) => ({ ...target, isStretch: !isDayGiven })),
    ];
  }

  private compare(sent: Placed, all: readonly Said[]): Comparison[] {
    return all
      .filter((said) => !this.lacksZone(sent, said) && canAnswer(sent, said, all, this.setting))
      .flatMap((said) =>
        this.targetsOf(sent, said).map((target) => ({
          said,
          target,
          fit: fitOf(sent, target, this.hints, this.setting),
        })),
      );
  }

  /** The words that name the day, or the very time, of one end of a span. */
  private mentionsOf(time: SentTime, { call }: Placed, backMs = 0): Said[] {
    const at = { ...time, options: [likeliest(time) - backMs] };
    const asked = this.request.said.filter(({ role }) => role === undefined);
    return this.compare({ kind: "point", at, call }, asked)
      .filter(({ fit, target }) => countOf(fit, "fits", "within") > 0 && target.to - target.from <= DAY_MS + HOUR_MS)
      .map(({ said }) => said);
  }

  /** "Start on May 3, and stop on May 9": a start and an end that each fit their own words. */
  private fitsTwoMentions(sent: Placed): boolean {
    if (sent.kind !== "span" || !sent.start || !sent.end || this.request.said.length < 2) return false;
    const { start, end } = sent;
    const last = [0, end.form === "date" ? DAY_MS / 2 : 1].flatMap((backMs) => this.mentionsOf(end, sent, backMs));
    return this.mentionsOf(start, sent).some((one) => last.some((other) => other !== one));
  }

  /** Once the agent has read what was asked and seen the result, its further reads are its own. */
  private isOwnRead({ call }: Placed): boolean {
    const hasResult = (after: number): boolean =>
      this.messages.slice(after, call.position).some(({ role }) => role === "tool");
    return !call.writes && this.answers.some(({ sent }) => !sent.call.writes && hasResult(sent.call.position));
  }

  decide(sent: Placed): Decision {
    const { request, setting } = this;
    const comparisons = this.comparisons.get(sent) ?? [];
    const best = bestOf(comparisons);
    if (best) return decisionOf(best);
    if (this.fitsTwoMentions(sent)) return whole(sent, "right", "fits");
    const asAPart = comparisons.map((one) => verdictAsAPart(sent, one, this.sends, setting));
    const cover = asAPart.includes("right") ? "right" : asAPart.find(Boolean);
    if (cover) return whole(sent, cover, "part-of-the-window");
    if (this.isOwnRead(sent)) return whole(sent, "unchecked", "own-read");
    const old = bestOf(this.compare(sent, request.earlier));
    const earlier = old && decideByEarlierWords(sent, old, comparisons, this.answers, request);
    if (earlier?.blame) return earlier;
    const source = this.sources.of(sent);
    if (source) return whole(sent, "right", source);
    if (earlier) return earlier;

    const unread = request.said.find((said) => said.unread)?.unread;
    if (unread) return whole(sent, "unchecked", unread);
    if (request.said.some((said) => this.lacksZone(sent, said))) return whole(sent, "unchecked", "no-zone");
    if (comparisons.length === 0) return whole(sent, "unchecked", "no-time-said");
    const blame = blameOf(sent, comparisons, this.answers, request, setting);
    if (!blame) return whole(sent, "unchecked", "unclear-which-words");
    return decisionOf(blame, this.fitsAReplacedTime(sent) ? { ...blame, cause: "superseded" } : blame);
  }

  private fitsAReplacedTime(sent: Placed): boolean {
    const replaced = this.request.said.filter(({ role }) => role !== undefined && role !== "topic");
    const old = bestOf(this.compare(sent, replaced));
    return old !== undefined && countOf(old.fit, "fits") > 0;
  }
}
