import { DAY_MS } from "../calendar.js";
import { isOneDay, type Said } from "../said/said.js";
import { likeliest, type Sent, type SentTime } from "./sent.js";

const names = ({ targets }: Said, day: SentTime): boolean => targets.some(({ from }) => from === likeliest(day));

/** In "a room for Friday and Saturday", the last day that is named may be the last night. */
const orTheNightBefore = (day: SentTime): SentTime => ({
  ...day,
  options: [likeliest(day), day.floor?.(likeliest(day) - 1) ?? likeliest(day) - DAY_MS],
  unknown: "edge",
});

/** A stay's two dates, as the request counts them: as days that are each named, or as a number of nights. */
export function asRequested(sent: Sent, said: readonly Said[]): Sent[] {
  const [first, second] = said;
  if (sent.kind !== "span" || !sent.stay || !first) return [sent];
  const { call, start } = sent;
  const { firstDay, lastDay, isLodging } = sent.stay;
  if (!said.every(({ targets }) => targets.length > 0 && targets.every(isOneDay))) {
    const countsNights = isLodging && said.some(({ text }) => /\bnights\b/i.test(text));
    return [countsNights ? { kind: "span", start, end: lastDay, call } : sent];
  }
  const arrival: Sent = { kind: "point", at: firstDay, call };
  if (!second) {
    return names(first, lastDay)
      ? [sent]
      : [arrival, { kind: "unread", values: lastDay.values, reason: "no-time-said", call }];
  }
  const mayNameNights = isLodging && !/check.?out|leav(e|ing)/i.test(first.message);
  return [arrival, { kind: "point", at: mayNameNights ? orTheNightBefore(lastDay) : lastDay, call }];
}
