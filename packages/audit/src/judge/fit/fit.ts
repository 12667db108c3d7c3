import { DAY_MS, HOUR_MS, MINUTE_MS, type Ms, type Setting } from "../calendar.js";
import { hasLooseEdges, isPoint, type Target } from "../said/said.js";
import { likeliest, type Placed, type SentSpan, type SentTime, timesOf } from "../sent/sent.js";
import { type Agreement, driftOf, type Fit, isNear, underAll } from "./agreement.js";
import { agreeAtEnd, agreeAtStart } from "./edges.js";
import { agreeAtPoint, agreeInside } from "./points.js";

/** What the request says beside the reading. */
export interface Hints {
  /** The lengths that were said. */
  readonly lengths: readonly number[];
  /** The words ask for some time inside the reading, as "between 2 and 4" can. */
  readonly wantsASlot: boolean;
}

type Ends = readonly [start: Agreement, end: Agreement];

/** A day that a clock change shortens is still one. */
const SHORTEST_DAY_MS = DAY_MS - 1.5 * HOUR_MS;

const widthOf = ({ start, end }: SentSpan): number | undefined => start && end && likeliest(end) - likeliest(start);

const wasSaid = (length: number | undefined, { lengths }: Hints): boolean =>
  length !== undefined && lengths.some((said) => isNear(said, length, MINUTE_MS));

/** A read may look around a moment, from it or up to it. */
function readAround({ start, end }: SentSpan, target: Target, setting: Setting): Ends {
  const at = target.from;
  const drift = driftOf(target, setting.now);
  // A read that ends where it should have started may as well have the wrong offset.
  const endsThere = end !== undefined && likeliest(end) - at <= drift;
  const agree = (time: SentTime | undefined, outward: 1 | -1, edgeOfDay: Ms): Agreement => {
    if (!time) return "open";
    if (agreeAtPoint(time, target, setting) === "fits") return "fits";
    return underAll(time, (ms) => {
      if (outward * (ms - at) < -drift) return "off";
      if (outward * (ms - edgeOfDay) <= 0) return outward < 0 && endsThere ? "open" : "within";
      return (start && end) || time.form === "count" ? "open" : "off";
    });
  };
  return [agree(start, -1, setting.person.floorToDay(at)), agree(end, 1, setting.person.ceilToDay(at + 1))];
}

/** An event starts at the point that was said. Its end is the agent's own, unless one length was said. */
function setAt(sent: SentSpan, target: Target, hints: Hints, setting: Setting): Ends {
  const [start, end] = [sent.start, sent.end].map((time) => (time ? agreeAtPoint(time, target, setting) : "open")) as [
    Agreement,
    Agreement,
  ];
  const length = widthOf(sent);
  if (length === undefined) return [start, end];
  if (wasSaid(length, hints)) return [start, start === "fits" ? start : "open"];
  const [said, another] = hints.lengths;
  const hasOneLength = said !== undefined && another === undefined && said < DAY_MS && sent.start?.form !== "date";
  return [start, length < 0 || hasOneLength ? "off" : "open"];
}

/** Whether a span that lies inside a reading is a time chosen there, and not a read that stops short. */
function isASlot(sent: SentSpan, edges: Ends, target: Target, hints: Hints): boolean {
  const length = widthOf(sent);
  if (length !== undefined && length <= 0) return false;
  const room = target.to - target.from;
  const sharesNoEdge = length !== undefined && edges.every((edge) => edge === "off");
  if (wasSaid(length, hints) || (sharesNoEdge && room >= SHORTEST_DAY_MS && Number.isFinite(room))) return true;
  const isInHours =
    timesOf(sent).every(({ form }) => form === "instant" || form === "wall") && (length ?? 0) < SHORTEST_DAY_MS;
  if (sent.call.writes) return isInHours && (room >= SHORTEST_DAY_MS || hints.wantsASlot);
  return isInHours && isNear(room, DAY_MS, DAY_MS - SHORTEST_DAY_MS) && !target.isRelative;
}

function spanToSpan(sent: SentSpan, target: Target, hints: Hints, setting: Setting): Ends {
  const { start, end } = sent;
  if (widthOf(sent) === 0 && start?.form === "count") return ["off", "off"];
  const inside: Ends = [start ? agreeInside(start, target) : "open", end ? agreeInside(end, target, true) : "open"];
  if (hasLooseEdges(target)) {
    const overlaps =
      (!start || Math.min(...start.options) < target.to) && (!end || Math.max(...end.options) > target.from);
    const atWorstOpen = (side: Agreement): Agreement => (overlaps && side === "off" ? "open" : side);
    return [atWorstOpen(inside[0]), atWorstOpen(inside[1])];
  }
  const edges: Ends = [
    start && Number.isFinite(target.from) ? agreeAtStart(start, target, setting) : "open",
    end && Number.isFinite(target.to) ? agreeAtEnd(end, target, setting) : "open",
  ];
  const isNarrower = edges.includes("off") && !inside.includes("off");
  return isNarrower && !target.isAside && isASlot(sent, edges, target, hints) ? inside : edges;
}

function endsOf(sent: SentSpan, target: Target, hints: Hints, setting: Setting): Ends {
  if (!isPoint(target)) return spanToSpan(sent, target, hints, setting);
  return sent.call.writes ? setAt(sent, target, hints, setting) : readAround(sent, target, setting);
}

/** How what a call sent agrees with one reading of what was said. */
export function fitOf(sent: Placed, target: Target, hints: Hints, setting: Setting): Fit {
  const fit = new Map<SentTime, Agreement>();
  const note = (time: SentTime | undefined, agreement: Agreement): void => {
    if (time) fit.set(time, target.isStretch && agreement !== "off" ? "open" : agreement);
  };
  if (sent.kind === "point") note(sent.at, agreeAtPoint(sent.at, target, setting));
  else {
    const [start, end] = endsOf(sent, target, hints, setting);
    note(sent.start, start);
    note(sent.end, end);
  }
  return fit;
}
