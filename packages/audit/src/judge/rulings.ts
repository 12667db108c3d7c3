import type { Arguments } from "@time/period-form";
import type { Message } from "../conversation.js";
import { type Answer, type Blame, blameOf, type Comparison } from "./blame.js";
import { DAY_MS, HOUR_MS, MINUTE_MS, type Ms, type Setting } from "./calendar.js";
import { causeOf } from "./causes.js";
import { countOf, fitOf, type Hints } from "./fit.js";
import { canAnswer, targetsFor } from "./purpose.js";
import type { Request } from "./request.js";
import { isPoint, lacksDay, type Said, type Target } from "./said.js";
import { type Placed, timesOf, valuesOf } from "./sent.js";
import { sourceOf } from "./sources.js";
import type { Verdict } from "./turn.js";

/** The verdict on some arguments. */
export interface Ruling {
  readonly values: Arguments;
  readonly verdict: Verdict;
  readonly reason: string;
}

/** What is decided of one time or span that a call sent. */
export interface Decision {
  readonly rulings: readonly Ruling[];
  readonly blame?: Blame;
}

const CORRECTS =
  /\b(instead|make (it|that)|actually|rather|change|sorry|no|not|meant|correction|scratch|move|switch|better)\b/i;
const WANTS_A_SLOT = /\b(between|sometime|some time|anytime|any time|free|slot|available|within|find|after|before)\b/i;

const whole = (sent: Placed, verdict: Verdict, reason: string): Decision => ({
  rulings: [{ values: valuesOf(sent), verdict, reason }],
});

function decisionOf({ fit }: Comparison, blame?: Blame): Decision {
  const rulings = [...fit].map(([{ values, unknown }, agreement]): Ruling => {
    if (agreement === "off") return { values, verdict: "wrong", reason: blame?.cause ?? "another-time" };
    if (agreement !== "open") return { values, verdict: "right", reason: agreement };
    return { values, verdict: "unchecked", reason: unknown ? `unknown-${unknown}` : "left-open" };
  });
  return blame ? { rulings, blame } : { rulings };
}

const scoreOf = ({ fit }: Comparison): number => countOf(fit, "fits") * 3 + countOf(fit, "within") * 2;
const bestOf = (comparisons: readonly Comparison[]): Comparison | undefined =>
  comparisons.filter(({ fit }) => countOf(fit, "off") === 0).sort((a, b) => scoreOf(b) - scoreOf(a))[0];

/** Judges the times and spans of one turn's calls, together. */
export class Bench {
  private readonly hints: Hints;
  private readonly comparisons = new Map<Placed, Comparison[]>();
  private readonly answers: Answer[] = [];

  constructor(
    private readonly sends: readonly Placed[],
    private readonly messages: readonly Message[],
    private readonly request: Request,
    private readonly setting: Setting,
  ) {
    const lengths = request.said.flatMap(({ lengthMs }) => lengthMs ?? []);
    this.hints = { lengths, wantsASlot: request.said.some(({ message }) => WANTS_A_SLOT.test(message)) };
    for (const sent of sends) {
      const comparisons = this.compare(sent, request.said);
      this.comparisons.set(sent, comparisons);
      const best = bestOf(comparisons);
      // To read a few days of a month does not yet answer it.
      const isPartial =
        best &&
        sent.kind === "span" &&
        !sent.call.writes &&
        countOf(best.fit, "within") === 2 &&
        best.target.to - best.target.from > 2 * DAY_MS;
      if (best && !isPartial) this.answers.push({ sent, said: best.said });
    }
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
    const at = timesOf(sent)[0]?.options[0] as Ms;
    if (!lacksDay(said) || Math.abs(at - this.setting.now) > 180 * DAY_MS) return targets;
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

  /** "Fly out on May 3, and back on May 9": a start and an end that each fit their own words. */
  private fitsTwoMentions(sent: Placed): boolean {
    if (sent.kind !== "span" || !sent.start || !sent.end) return false;
    const { start, end, call } = sent;
    const mentionsFitting = (at: typeof start, shift = 0): Said[] =>
      this.compare(
        { kind: "point", at: { ...at, options: at.options.slice(0, 1).map((ms) => ms - shift) }, call },
        this.request.said,
      )
        .filter(({ fit, target }) => countOf(fit, "fits", "within") > 0 && target.to - target.from <= DAY_MS + HOUR_MS)
        .map(({ said }) => said);
    const [first, last] = [
      mentionsFitting(start),
      [...mentionsFitting(end), ...mentionsFitting(end, end.form === "date" ? DAY_MS / 2 : 1)],
    ];
    return first.some((one) => last.some((other) => other !== one));
  }

  /** Whether a read is one of several of the same tool that cover a reading between them, or may yet. */
  private isPartOfACover(sent: Placed, { target, fit }: Comparison): Verdict | undefined {
    const { now } = this.setting;
    const endsOf = (one: Placed): [Ms, Ms] =>
      one.kind === "span" && one.start && one.end
        ? [Math.min(...one.start.options), Math.max(...one.end.options)]
        : [0, 0];
    const [from, to] = endsOf(sent);
    const slack = sent.kind === "span" && sent.start?.form === "date" ? DAY_MS : MINUTE_MS;
    if (sent.call.writes || isPoint(target) || from >= to || from < target.from - slack + 1 || to > target.to + slack)
      return undefined;
    const parts = this.sends
      .filter(({ call }) => call.name === sent.call.name)
      .map(endsOf)
      .sort((a, b) => a[0] - b[0]);
    const reach = parts.reduce(
      (end, [start, stop]) => (start <= end + MINUTE_MS ? Math.max(end, stop) : end),
      target.from,
    );
    if (
      parts.length > 1 &&
      reach >=
        Math.min(
          target.to,
          this.setting.person.floorToDay(now) > target.from
            ? this.setting.person.floorToDay(now)
            : now > target.from
              ? now
              : target.to,
          target.to,
        ) -
          MINUTE_MS
    )
      return "right";
    const isNearlyAll =
      to - from > (target.to - target.from) * 0.6 && causeOf(sent, target, fit, this.setting) !== undefined;
    return sent.call.isPending && !isNearlyAll ? "unchecked" : undefined;
  }

  /** Once the agent has read what was asked and seen the result, its further reads are its own. */
  private isOwnRead({ call }: Placed): boolean {
    const hasResult = (after: number): boolean =>
      this.messages.slice(after, call.position).some(({ role }) => role === "tool");
    return !call.writes && this.answers.some(({ sent }) => !sent.call.writes && hasResult(sent.call.position));
  }

  private byEarlierWords(sent: Placed, misses: readonly Comparison[]): Decision | undefined {
    const { earlier, otherWords } = this.request;
    const old = bestOf(this.compare(sent, earlier));
    if (!old) return undefined;
    const [latest] = misses.filter(({ target }) => !target.isStretch);
    if (!latest)
      return this.request.said.some(({ unread }) => unread) || CORRECTS.test(otherWords)
        ? whole(sent, "unchecked", "said-earlier")
        : decisionOf(old);
    const isOnlyOne =
      misses.every(({ said }) => said === latest.said) && !this.answers.some(({ said }) => said === latest.said);
    const isTakenBack =
      isOnlyOne &&
      CORRECTS.test(otherWords) &&
      scoreOf(old) > 0 &&
      (sent.call.writes || !/\b(move|switch)\b/i.test(otherWords));
    const blame: Blame = { ...latest, cause: "superseded" };
    return isTakenBack
      ? decisionOf(blame, blame)
      : old.fit.size === countOf(old.fit, "within") && sent.call.writes
        ? undefined
        : whole(sent, "unchecked", "said-earlier");
  }

  decide(sent: Placed): Decision {
    const { request, setting } = this;
    const comparisons = this.comparisons.get(sent) ?? [];
    const best = bestOf(comparisons);
    if (best) return decisionOf(best);
    if (this.fitsTwoMentions(sent)) return whole(sent, "right", "fits");
    const cover = comparisons
      .map((one) => this.isPartOfACover(sent, one))
      .sort()
      .find(Boolean);
    if (cover) return whole(sent, cover, "part-of-the-window");
    if (this.isOwnRead(sent)) return whole(sent, "unchecked", "own-read");
    const earlier = this.byEarlierWords(sent, comparisons);
    if (earlier?.blame) return earlier;
    const source = sourceOf(sent, this.messages, this.sends, setting);
    if (source) return whole(sent, "right", source);
    if (earlier) return earlier;

    const unread = request.said.find((said) => said.unread)?.unread;
    if (unread) return whole(sent, "unchecked", unread);
    if (request.said.some((said) => this.lacksZone(sent, said))) return whole(sent, "unchecked", "no-zone");
    if (comparisons.length === 0) return whole(sent, "unchecked", "no-time-said");
    const blame = blameOf(sent, comparisons, this.answers, request, setting);
    return blame ? decisionOf(blame, blame) : whole(sent, "unchecked", "unclear-which-words");
  }
}
