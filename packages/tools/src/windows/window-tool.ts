import { formatTimestamp, type InstantText } from "@time/instant";
import { expectObject } from "@time/instant/internal";
import { explainRefusal, MAX_FORMS, type Period, type TimeRefusal } from "@time/period-form";
import { MAX_EXPRESSION_CHARS } from "@time/range/date-math";
import { parseNow } from "@time/range/interval";
import type { WeekStart } from "@time/range/resolve";
import type { ZoneName } from "@time/zone";
import { type Door, defineTool, type Manifest, type Tool } from "../tool.js";
import { CONTEXT, ECHOED_CONTEXT, object, type Properties } from "./schemas.js";

/** A request's clock and zones, with the door's filled in. The library checks each value when it reads it. */
export interface Context {
  readonly now: InstantText | undefined;
  readonly zone: ZoneName | undefined;
  readonly appZone: ZoneName | undefined;
  readonly weekStart: WeekStart | undefined;
}

/** The keys that must be there, and those that may. */
interface Keys {
  readonly required: Properties;
  readonly optional: Properties;
}

interface WindowTool extends Omit<Manifest, "pricing" | "execute_url" | "input_schema" | "output_schema"> {
  readonly input: Keys;
  readonly output: Keys;
  /** Must give a new object, to which the context is added. */
  answer(request: Record<string, unknown>, context: Context): object;
}

/** The limits of every tool that takes a window and a period. */
export const WINDOW_LIMITS: Manifest["limits"] = { max_expression_chars: MAX_EXPRESSION_CHARS, max_forms: MAX_FORMS };

/** The clock and zone of the manifests' examples. */
export const EXAMPLE_CONTEXT = { now: "2026-10-09T15:40:00Z", zone: "Europe/Berlin" } as const;

const SHARED_SEMANTICS = [
  "A range is half-open: it holds from, and stops just before to.",
  "now and zone are asked for only when the request needs them. A server lends its clock, and its zone if it has one.",
];

const clockOf = (door: Door | undefined): InstantText | undefined =>
  door?.now && formatTimestamp({ ...parseNow(door.now()), nano: 0 });

/** Makes a tool that takes `now`, `zone` and `appZone`, and whose answer says which `now` and `zone` it used. */
export function defineWindowTool({ input, output, answer, semantics, ...manifest }: WindowTool): Tool {
  const input_schema = object(input.required, { ...input.optional, ...CONTEXT });
  const output_schema = object(output.required, { ...output.optional, ...ECHOED_CONTEXT });
  const keys = Object.keys(input_schema.properties ?? {});
  const described = { ...manifest, semantics: [...semantics, ...SHARED_SEMANTICS], input_schema, output_schema };
  return defineTool(described, (value, door) => {
    const request = expectObject(value, "", keys);
    const { now = clockOf(door), zone = door?.zone, appZone, weekStart } = request as Partial<Context>;
    const answered: { now?: InstantText; zone?: ZoneName } = answer(request, { now, zone, appZone, weekStart });
    if (now !== undefined) answered.now = now;
    if (zone !== undefined) answered.zone = zone;
    return answered;
  });
}

/** The answer, with a message if it is a refusal. */
export function withRefusalMessage(answer: object & { refused?: TimeRefusal | null }, period: Period): object {
  return answer.refused ? Object.assign({}, answer, { message: explainRefusal(answer.refused, period) }) : answer;
}
