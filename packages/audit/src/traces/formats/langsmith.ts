import { type Fields, fieldsOf, itemsOf, textIn } from "../../messages/loose-json.js";
import { asHistory, exchangeOf, type Step, type StepFacts, withModel } from "./exchange.js";
import { loggedTime, loggedZone } from "./setting.js";

function readRun({ run_type, name, inputs, outputs, extra }: Fields, setting: StepFacts): Step[] {
  if (run_type === "tool") {
    // LangChain may log a tool's arguments as the text of one `input`.
    const args = fieldsOf(fieldsOf(inputs).input);
    const call = { name: String(name), arguments: Object.keys(args).length > 0 ? args : fieldsOf(inputs) };
    return [{ ...setting, call, result: outputs }];
  }
  const { tools, functions, model } = fieldsOf(fieldsOf(extra).invocation_params);
  const named = withModel(setting, textIn(fieldsOf(fieldsOf(extra).metadata).ls_model_name ?? model));
  const exchange = exchangeOf(inputs, outputs, named, tools ?? functions);
  if (run_type === "llm") return [exchange];
  return run_type === "chain" ? [asHistory(exchange)] : [];
}

/** A LangSmith run, with any runs inside it. Its times are in UTC. */
export function readLangSmith(run: Fields): Step[] | undefined {
  if (typeof run.run_type !== "string") return undefined;
  const setting = {
    now: loggedTime(run.start_time, true),
    zone: loggedZone(fieldsOf(run.extra).metadata),
    trace: textIn(run.trace_id),
  };
  return [
    ...readRun(run, setting),
    ...itemsOf(run.child_runs).flatMap((child) => readLangSmith(fieldsOf(child)) ?? []),
  ];
}
