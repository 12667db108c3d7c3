import type { Arguments } from "@time/period-form";
import type { Ms } from "../calendar.js";

/** A call that is judged. */
export interface JudgedCall {
  readonly index: number;
  readonly id: string | undefined;
  readonly name: string;
  readonly args: Arguments;
  /** It sets a time, where others read one. */
  readonly writes: boolean;
  /** The place of its message. A call that is about to run stands after them all. */
  readonly position: number;
  readonly isPending: boolean;
}

/** One time that a call sends, in one argument or in a date's and a clock time's. */
export interface SentTime {
  /** The arguments that hold it, by name or JSON Pointer. */
  readonly values: Arguments;
  /** The instants that it can mean, the likeliest first. There are several where `unknown` is set. */
  readonly options: readonly Ms[];
  readonly unknown?: "edge" | "zone" | undefined;
  /** `date` and `wall` name no instant without a zone, and a `count` from now none without a clock. */
  readonly form: "instant" | "wall" | "date" | "count";
  /** The nearest instants that it can be written as, for one that is coarser than a second. */
  readonly floor?: (ms: Ms) => Ms;
  readonly ceil?: (ms: Ms) => Ms;
  /** How far off it may be for the tool to mean something else by it, as by whole days. */
  readonly leewayMs?: number;
  /** It is the end that a length gives a start, so it moves with that start. */
  readonly isLength?: true;
  /** The same arguments for another instant, if they can be written. */
  readonly spell: (ms: Ms) => Arguments | undefined;
}

/** What to send in place of wrong times. */
export interface Fix {
  readonly values: Arguments;
  /** They are only the time terms of a search or a query, whose other terms must stay. */
  readonly areTerms?: boolean;
}

interface Span {
  readonly kind: "span";
  readonly start?: SentTime | undefined;
  readonly end?: SentTime | undefined;
  /** For a trip or a lodging: its two dates, each as the day that it names. */
  readonly stay?: { readonly firstDay: SentTime; readonly lastDay: SentTime; readonly isLodging: boolean } | undefined;
  /** For a declared tool: its arguments for another window. */
  readonly respell?: (from: Ms, to: Ms) => Fix | undefined;
}

/** A time, or with the form `date` a whole day. */
interface Point {
  readonly kind: "point";
  readonly at: SentTime;
}

interface Length {
  readonly kind: "length";
  readonly values: Arguments;
  readonly ms: number;
  readonly spell: (ms: number) => Arguments | undefined;
}

/** A time of day with no date. */
interface TimeOfDay {
  readonly kind: "clock";
  readonly values: Arguments;
  readonly ms: number;
}

interface Unread {
  readonly kind: "unread";
  readonly values: Arguments;
  readonly reason: string;
}

/** What some of a call's arguments say together. */
export type Sent = (Span | Point | Length | TimeOfDay | Unread) & { readonly call: JudgedCall };

/** What is sent as a place in time. */
export type Placed = Extract<Sent, { kind: "span" | "point" }>;

export type SentSpan = Extract<Sent, { kind: "span" }>;

export const likeliest = (time: SentTime): Ms => time.options[0] as Ms;

/** The nearest that a time can be written at or before an edge, and at or after one. An open edge stays open. */
export const floorOf = ({ floor }: SentTime, edge: Ms): Ms => (floor && Number.isFinite(edge) ? floor(edge) : edge);
export const ceilOf = ({ ceil }: SentTime, edge: Ms): Ms => (ceil && Number.isFinite(edge) ? ceil(edge) : edge);

export const timesOf = (sent: Placed): SentTime[] =>
  sent.kind === "point" ? [sent.at] : [sent.start, sent.end].filter((time) => time !== undefined);

export const startOf = (sent: Placed): Ms => likeliest(timesOf(sent)[0] as SentTime);

export const valuesOf = (sent: Sent): Arguments =>
  "values" in sent ? sent.values : Object.assign({}, ...timesOf(sent).map((time) => time.values));
