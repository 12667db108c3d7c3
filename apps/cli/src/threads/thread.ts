// The entry of each other thread. It answers messages in the order in which they come.
import { on } from "node:events";
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import type { Errand } from "@time/server/chores";
import type { Task } from "./task.js";

async function workOf(task: Task): Promise<(message: never) => unknown> {
  if ("audit" in task) return (await import("@time/tools/audit")).lotJudge(task.audit);
  if ("service" in task) {
    const { choresOf, runErrand } = await import("@time/server/chores");
    const chores = choresOf(task.service);
    return (errand: Errand) => runErrand(chores, errand);
  }
  const [{ toolNamed }, { Job, lotAnswerer }] = await Promise.all([import("@time/tools"), import("@time/tools/batch")]);
  return lotAnswerer(new Job(toolNamed(task.tool), task.options));
}

const port = parentPort as MessagePort;
const work = await workOf(workerData);
port.postMessage("ready");
for await (const [message] of on(port, "message")) port.postMessage(await work(message as never));
