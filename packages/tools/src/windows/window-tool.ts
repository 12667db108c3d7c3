import type { DaysOffRequest } from "@time/claim-check";
import { workingDays } from "@time/claim-check/holidays";
import { formatTimestamp, type InstantText } from "@time/instant";
import { expectObject } from "@time/instant/internal";
import { explainRefusal, MAX_FORMS, type Period, type TimeRefusal } from "@time/period-form";
import type { TimeRange } from "@time/range";
import { MAX_EXPRESSION_CHARS } from "@time/range/date-math";
import type { BusinessDays } from "@time/range/english";
import { parseNow } from "@time/range/interval";
import type { DateOrder, Prefer, WeekStart } from "@time/range/resolve";
import { parseZone, type ZoneName } from "@time/zone";
import { object } from "../contract/schema-parts.js";
import { type Door, defineTool, type Manifest, type Properties, type Tool } from "../contract/tool.js";
import { CONTEXT, ECHOED_CONTEXT } from "./schemas.js";

/** A request's clock and zones, with the door's filled in. The library checks each value when it reads it. */
export interface Context {
  readonly now: InstantText | undefined;
  readonly zone: ZoneName | undefined;
  readonly appZone: ZoneName | undefined;
  readonly weekStart: WeekStart | undefined;
  readonly prefer: Prefer | undefined;
  readonly dateOrder: DateOrder | undefined;
  readonly businessDays: BusinessDays | undefined;
}

/** The keys that must be there, and those that may. */
interface Keys {
  readonly required: Properties;
  readonly optional: Properties;
}

/** What a request may say of its clock and zones. */
export type ContextFields = Partial<Omit<Context, "businessDays">> & {
  readonly businessDays?: DaysOffRequest | undefined;
};

/** The clock and the zone that an answer says it used. */
export interface Used {
  readonly now?: InstantText;
  readonly zone?: ZoneName;
}

/** A window, and a period as a preset's name, a preset with options or a declaration. */
export interface WindowRequest {
  readonly window: string | TimeRange;
  readonly period: string | object;
}

/** An answer that has a message when it is a refusal. */
export type Refusable<Answer> = Answer & { readonly message?: string };

/** A tool that takes a clock and a zone. */
export type WindowTool<Request, Answer> = Tool<Request & ContextFields, Answer & Used>;

interface Definition<Request, Answer>
  extends Omit<Manifest, "pricing" | "execute_url" | "input_schema" | "output_schema"> {
  readonly input: Keys;
  readonly output: Keys;
  /** Must give a new object, to which the context is added. */
  answer(request: Request, context: Context): Answer;
  /** By default, every answer does. */
  passes?(answer: Answer): boolean;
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
export function defineWindowTool<Request, Answer extends object>(
  definition: Definition<Request, Answer>,
): WindowTool<Request, Answer> {
  const { input, output, answer, passes, semantics, ...manifest } = definition;
  const input_schema = object(input.required, { ...input.optional, ...CONTEXT });
  const output_schema = object(output.required, { ...output.optional, ...ECHOED_CONTEXT });
  const keys = Object.keys(input_schema.properties ?? {});
  const described = { ...manifest, semantics: [...semantics, ...SHARED_SEMANTICS], input_schema, output_schema };
  const execute = (request: Request & ContextFields, door?: Door) => {
    expectObject(request, "", keys);
    const { now = clockOf(door), zone = door?.zone, appZone, weekStart, prefer, dateOrder } = request;
    if (appZone !== undefined) parseZone(appZone, "appZone");
    const answered: Answer & { now?: InstantText; zone?: ZoneName } = answer(request, {
      now,
      zone,
      appZone,
      weekStart,
      prefer,
      dateOrder,
      businessDays: request.businessDays === undefined ? undefined : workingDays(request.businessDays),
    });
    if (now !== undefined) answered.now = now;
    if (zone !== undefined) answered.zone = zone;
    return answered;
  };
  return defineTool(described, execute, passes);
}

/** The answer, with a message if it is a refusal. */
export function withRefusalMessage<Answer extends { refused?: TimeRefusal | null }>(
  answer: Answer,
  period: Period,
): Refusable<Answer> {
  return answer.refused ? Object.assign({}, answer, { message: explainRefusal(answer.refused, period) }) : answer;
}
