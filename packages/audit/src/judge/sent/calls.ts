import { isRecord, unlessRefused } from "@time/instant/internal";
import type { Arguments } from "@time/period-form";
import { inferFromCall } from "@time/period-form/infer";
import { tryJson } from "@time/period-form/json";
import type { Call, ToolDefinition } from "../../conversation.js";
import type { Setting } from "../calendar.js";
import type { Turn } from "../turn.js";
import { declaredSends } from "./declared.js";
import { inferredSends } from "./inferred.js";
import { knownTool } from "./known-tools.js";
import type { JudgedCall, Sent } from "./sent.js";

const WRITING_VERB =
  /\b(create|add|set|schedule|reschedule|book|update|edit|modify|patch|move|reserve|remind|insert|buy|purchase|post|send|make|new|put|snooze|save|record|assign|postpone|plan|block)\b/;
/** "Create a chart" reads the window that it is given. */
const READ_IN_DISGUISE =
  /\b(get|list|search|find|query|fetch|read|check|plot|chart|graph|report|export|summary|dashboard|link|snapshot)\b/;

function setsATime(name: string, tool: ToolDefinition | undefined): boolean {
  const words = name
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .replace(/[^a-z]+/gi, " ")
    .toLowerCase();
  if (tool?.annotations?.readOnlyHint || READ_IN_DISGUISE.test(words)) return false;
  return (
    WRITING_VERB.test(words) || /\b(reminder|alarm|timer)\b|^(meeting|appointment|booking|reservation)$/.test(words)
  );
}

function argumentsOf({ arguments: given }: Call): Arguments {
  const parsed = typeof given === "string" ? tryJson(given) : given;
  return isRecord(parsed) ? parsed : {};
}

/** The calls since the person last spoke. */
export function judgedCalls({ messages, calls = [], tools }: Turn, lastSaid: number): JudgedCall[] {
  const made = messages.flatMap((message, position) =>
    position > lastSaid ? (message.calls ?? []).map((call) => ({ call, position })) : [],
  );
  return [...made, ...calls.map((call) => ({ call, position: messages.length }))].map(({ call, position }, index) => ({
    index,
    id: call.id,
    name: call.name,
    args: argumentsOf(call),
    writes: setsATime(
      call.name,
      tools?.find(({ name }) => name === call.name),
    ),
    position,
    isPending: position === messages.length,
  }));
}

/** The times that a call sends: by a config or a preset, else by its tool's schema, else by its own names and values. */
export function sendsOf(call: JudgedCall, { tools, config }: Turn, setting: Setting): Sent[] {
  const isConfigured = config !== undefined && Object.hasOwn(config, call.name);
  const configured = isConfigured && declaredSends(call, config[call.name], setting);
  if (configured) return configured;
  const tool = tools?.find(({ name }) => name === call.name);
  const known = knownTool(call.name, tool);
  const byPreset = !isConfigured && known?.preset && declaredSends(call, { period: known.preset.name }, setting);
  if (byPreset) return byPreset;
  const inferred =
    known && unlessRefused(() => inferredSends(call, known.inference ?? inferFromCall(call.name, call.args), setting));
  return inferred ?? [{ kind: "unread", values: { "": undefined }, reason: "unreadable", call }];
}
