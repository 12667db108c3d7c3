import { formatDate } from "@time/instant";
import { unlessRefused } from "@time/instant/internal";
import {
  findTimes,
  MAX_TEXT_CHARS,
  type Mention,
  type Reading,
  type ResolveContext,
  readTime,
} from "@time/range/english";
import { DAY_MS, type Ms, type Setting } from "../calendar.js";
import { msOfDuration } from "../lengths.js";

/** One reading of what was said, in milliseconds. A point has `from` equal to `to`, and an open end is infinite. */
export interface Target {
  readonly from: Ms;
  readonly to: Ms;
  readonly reading: Reading;
  /** It counts from now, which the model knew only roughly. */
  readonly isRelative: boolean;
  /** To fit it shows only that a value is not plainly wrong. */
  readonly isStretch?: boolean;
  /** It is a wider sense of words that have a plain one, so only its very edges fit it, and not a time inside. */
  readonly isAside?: boolean;
}

/** A time that a message names. */
export interface Said {
  readonly text: string;
  readonly index: number;
  /** The whole message, whose other words tell what the time is for. */
  readonly message: string;
  readonly targets: readonly Target[];
  /** For a length, which has no targets. */
  readonly lengthMs?: number | undefined;
  /** What these words are for, if they do not ask for their time. */
  readonly role?: "taken-back" | "moved-from" | "ruled-out" | "topic" | undefined;
  /** Why nothing can be held against these words, if so. */
  readonly unread?: "not-understood" | "no-clock" | undefined;
  /** What its days, and what its instants, would be in another zone is not the same. Set only where the zone is unknown. */
  readonly needsZone?: { readonly forDays: boolean; readonly forInstants: boolean };
}

const FROM_NOW = /^(in|after) |\b(ago|now|hence|back)$/i;
const NEAR_NOW_MS = 1000;
const MOST_DAYS_TO_COMBINE = 14;

// Two clocks that share no date, and the two zones that are furthest apart.
const OTHER_CLOCK = "1985-03-14T03:07:00Z";
const FAR_ZONES = ["Pacific/Kiritimati", "Pacific/Pago_Pago"];

export const isPoint = ({ from, to }: Target): boolean => from === to;

export const isOneDay = ({ from, to, reading }: Target): boolean =>
  reading.grain === "day" && from < to && to - from < 1.5 * DAY_MS;

export const hasLooseEdges = ({ reading, isAside }: Target): boolean => reading.approximate && !isAside;

function targetsOf(text: string, readings: readonly Reading[], now: Ms): Target[] {
  return readings.flatMap((reading) => {
    if ("duration" in reading) return [];
    const from =
      "at" in reading ? Date.parse(reading.at) : reading.from ? Date.parse(reading.from) : Number.NEGATIVE_INFINITY;
    const to = "at" in reading ? from : reading.to ? Date.parse(reading.to) : Number.POSITIVE_INFINITY;
    const touchesNow = Math.abs(from - now) < NEAR_NOW_MS || Math.abs(to - now) < NEAR_NOW_MS;
    const isRelative = (from === to && FROM_NOW.test(text)) || (touchesNow && !/^since|date$/i.test(text));
    const isAside = reading.approximate && readings[0]?.approximate === false && reading.grain === "hour";
    return { from, to, reading, isRelative, isAside };
  });
}

/** Reads messages for one turn. */
export class Listener {
  private readonly heard = new Map<string, Said[]>();

  constructor(
    private readonly context: ResolveContext,
    private readonly setting: Setting,
  ) {}

  /** The times in a message. Of a very long one, the end is read, where the request stands. */
  hear(whole: string): Said[] {
    const known = this.heard.get(whole);
    if (known) return known;
    const message = whole.slice(-MAX_TEXT_CHARS);
    const said = findTimes(message, this.context).map((mention) => this.toSaid(mention, message));
    // Where nothing says when a week starts, a Sunday start is no mistake.
    const stretched = said.map((one) =>
      this.context.weekStart || !/week|wtd/i.test(one.text)
        ? one
        : this.withStretches(one, this.read(one.text, { weekStart: "sunday" })),
    );
    this.heard.set(whole, stretched);
    return stretched;
  }

  private read(text: string, changes: ResolveContext = {}): Reading[] {
    return unlessRefused(() => readTime(text, { ...this.context, ...changes })) ?? [];
  }

  private withStretches(said: Said, readings: readonly Reading[]): Said {
    const stretches = targetsOf(said.text, readings, this.setting.now).map((target) => ({
      ...target,
      isStretch: true,
    }));
    return said.targets.length > 0 ? { ...said, targets: [...said.targets, ...stretches] } : said;
  }

  private toSaid({ text, index, readings }: Mention, message: string): Said {
    const [first] = readings;
    const said = { text, index, message, targets: [] };
    if (!first || first.assumed.includes("anchor")) return { ...said, unread: "not-understood" };
    if ("duration" in first) return { ...said, lengthMs: first.approximate ? undefined : msOfDuration(first.duration) };
    const under = (changes: ResolveContext): string => JSON.stringify(this.read(text, changes));
    if (!this.setting.hasClock && under({}) !== under({ now: OTHER_CLOCK })) return { ...said, unread: "no-clock" };
    const targets = targetsOf(text, readings, this.setting.now);
    if (first.assumed.includes("rolling") && targets.length > 1) {
      // "The next 3 days" may also be today and the three after it.
      const [from, to] = [Math.min(...targets.map((one) => one.from)), Math.max(...targets.map((one) => one.to))];
      targets.push({ from, to, reading: first, isRelative: false, isStretch: true, isAside: true });
    }
    if (this.setting.hasZone) return { ...said, targets };
    const [east, west] = FAR_ZONES.map((zone) => this.read(text, { zone })) as [Reading[], Reading[]];
    const walls = (some: readonly Reading[]): string => JSON.stringify(some).replace(/[+-]\d\d:\d\d"/g, "");
    const instants = (some: readonly Reading[]): string =>
      targetsOf(text, some.slice(0, 1), 0)
        .map(({ from, to }) => [from, to])
        .join();
    return {
      ...said,
      targets,
      needsZone: { forDays: walls(east) !== walls(west), forInstants: instants(east) !== instants(west) },
    };
  }

  /** The readings of words that are one time, or none. */
  targetsIn(text: string): Target[] {
    return targetsOf(text, this.read(text), this.setting.now);
  }

  /** A clock time that was said with no day, on the days that start at these instants. */
  onDays(clock: Said, days: readonly Ms[]): Target[] {
    const dates = new Set(days.map((ms) => formatDate(this.setting.person.dayOf(ms))));
    return [...dates].flatMap((date) => this.targetsIn(`${date} ${clock.text}`));
  }
}

/** "4pm", with no day. */
export const lacksDay = ({ targets, text }: Said): boolean =>
  targets.length > 0 &&
  !/^since/i.test(text) &&
  targets.every(({ reading }) => reading.assumed.includes("day")) &&
  !/midnight/i.test(text);

/** An instant in each day that words name, if they name only a few. */
export function daysOf({ targets }: Said): Ms[] {
  return targets
    .filter(({ from, to, isStretch }) => to - from <= MOST_DAYS_TO_COMBINE * DAY_MS && !isStretch)
    .flatMap(({ from, to }) =>
      to - from <= DAY_MS * 1.1
        ? [from]
        : Array.from({ length: Math.round((to - from) / DAY_MS) }, (_, n) => from + (n + 0.5) * DAY_MS),
    );
}
