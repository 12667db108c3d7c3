import { Worker } from "node:worker_threads";
import type { Task } from "./task.js";

/** For an audit a larger nursery only takes memory. A run's answers live longer, and are slower in a small one. */
const AUDIT_LIMITS = { maxYoungGenerationSizeMb: 12 };

/** Another thread, and the results that it owes. One that dies fails those, and is started again when it is next needed. */
export class Hand<Result> {
  /** Whether it has loaded its code. It takes work before then too. */
  isReady = false;
  private worker: Worker | undefined;
  private readonly owed: { resolve: (result: Result) => void; reject: (error: unknown) => void }[] = [];

  constructor(private readonly task: Task) {}

  get backlog(): number {
    return this.owed.length;
  }

  start(): Worker {
    this.worker ??= new Worker(new URL("thread.mjs", import.meta.url), {
      workerData: this.task,
      resourceLimits: "audit" in this.task ? AUDIT_LIMITS : undefined,
    })
      .on("message", (result) => {
        if (this.isReady) this.owed.shift()?.resolve(result);
        this.isReady = true;
      })
      .on("error", (error) => {
        [this.worker, this.isReady] = [undefined, false];
        for (const { reject } of this.owed.splice(0)) reject(error);
      });
    return this.worker;
  }

  take(message: unknown): Promise<Result> {
    this.start().postMessage(message);
    return new Promise((resolve, reject) => this.owed.push({ resolve, reject }));
  }

  stop(): void {
    void this.worker?.terminate();
  }
}
