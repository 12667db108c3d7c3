import { type Fields, fieldsOf, itemsOf, textIn } from "../../messages/loose-json.js";
import { asHistory, exchangeOf, type Step, type StepFacts, withModel } from "./exchange.js";
import { loggedTime, loggedZone } from "./setting.js";

/** One observation's input and output, which are in the shapes of whichever API was called. */
export function readObservation(observation: Fields, setting: StepFacts): Step[] {
  const { type, name, input, output, metadata } = observation;
  const kind = String(type).toUpperCase();
  if (kind === "TOOL")
    return [{ ...setting, call: { name: String(name), arguments: fieldsOf(input) }, result: output }];
  const model = textIn(observation.model ?? observation.providedModelName ?? observation.provided_model_name);
  const exchange = exchangeOf(input, output, withModel(setting, model), fieldsOf(metadata).tools);
  return [kind === "GENERATION" ? exchange : asHistory(exchange)];
}

/** A Langfuse observation, from its API or an export, or a trace with its observations. Its times are in UTC. */
export function readLangfuse(record: Fields, traceZone?: string | null): Step[] | undefined {
  const start = record.startTime ?? record.start_time;
  const trace = record.traceId ?? record.trace_id;
  const isObservation = start !== undefined && trace !== undefined && typeof record.type === "string";
  const isTrace =
    record.timestamp !== undefined && (record.observations ?? record.projectId ?? record.project_id) !== undefined;
  if (!isObservation && !isTrace) return undefined;
  const own = loggedZone(record.metadata);
  const zone = own === undefined ? traceZone : own;
  const setting = { now: loggedTime(start ?? record.timestamp, true), zone, trace: textIn(trace ?? record.id) };
  const inner = itemsOf(record.observations).flatMap((observation) => readLangfuse(fieldsOf(observation), zone) ?? []);
  return [...readObservation(record, setting), ...inner];
}
