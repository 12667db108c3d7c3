import { AsyncLocalStorageProviderSingleton } from "@langchain/core/singletons";
import { isSetupFault } from "../core/run/setup-fault.js";

/**
 * Does work as LangGraph's `task` does, which is not imported because a tool needs no graph. In a graph the result is
 * checkpointed, and a node that is resumed gets it again. Outside one the work is simply done.
 */
export async function asGraphTask<Result>(work: () => Result): Promise<Result> {
  const call = AsyncLocalStorageProviderSingleton.getRunnableConfig()?.configurable?.__pregel_call;
  return typeof call === "function" ? call(work, "attime", [], {}) : work();
}

/** Throws an error on. An agent hands the model whatever a tool throws, but a task that fails ends the run. */
export async function failGraph(error: unknown): Promise<never> {
  const fail = (): never => {
    throw error;
  };
  return isSetupFault(error) ? asGraphTask(fail) : fail();
}
