// The entry of each thread of a crew. It answers lots in the order in which they come.
import { parentPort, workerData } from "node:worker_threads";
import type { Task } from "./task.js";

async function workOf(task: Task): Promise<(lot: never) => unknown> {
  if ("audit" in task) return (await import("@time/tools/audit")).lotJudge(task.audit);
  const [{ toolNamed }, { Job, lotAnswerer }] = await Promise.all([import("@time/tools"), import("@time/tools/batch")]);
  const answerLot = lotAnswerer(new Job(toolNamed(task.tool), task.options));
  return (lot) => {
    const answer = answerLot(lot);
    // An error and a number's digits do not survive the trip, so rows that are left go back as they came.
    return {
      ...answer,
      rest: answer.rest.map(({ line, text, value }) => (Array.isArray(value) ? { line, text, value } : { line, text })),
    };
  };
}

const work = await workOf(workerData);
parentPort?.on("message", (lot) => parentPort?.postMessage(work(lot as never)));
parentPort?.postMessage("ready");
