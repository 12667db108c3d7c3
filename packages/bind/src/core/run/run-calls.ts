import type { Arguments } from "@time/period-form";
import type { TimeRange } from "@time/range";
import type { Run } from "../choose/bind-call.js";

/** How many of a window's calls run at once, unless `concurrency` says otherwise. */
const DEFAULT_CONCURRENCY = 4;

/** How the calls of a window are run. */
export interface RunOptions {
  /** An `AbortSignal`. Once it is aborted no further call starts. Give it to the calls too, to stop those under way. */
  readonly signal?: { throwIfAborted(): void };
  readonly concurrency?: number;
}

/** How a model is told which of a window's calls is meant. */
export function partName({ ranges }: Pick<Run, "ranges">, index: number): string {
  const { from, to } = ranges[index] as TimeRange;
  return `Part ${index + 1} of ${ranges.length} (${from}/${to})`;
}

/** One of a window's calls failed. Its `cause` is what that call threw. */
export class PartNotReadError extends Error {
  override readonly name = "PartNotReadError";
  /** As the model is told it: its number and its range. */
  readonly part: string;

  constructor(run: Pick<Run, "ranges">, index: number, cause: unknown) {
    const why = String((cause as Error | undefined)?.message ?? cause);
    super(`${partName(run, index)} was not read, so there is no result for the window: ${why}`, { cause });
    this.part = partName(run, index);
  }
}

/**
 * Makes a run's calls, a few at once, and gives their outputs in time order. When one fails no more start, and once
 * those under way have ended it throws a `PartNotReadError`. A lone call's error is thrown as it is.
 */
export async function runCalls<Output>(
  run: Run,
  call: (args: Arguments, index: number) => Output | PromiseLike<Output>,
  { signal, concurrency = DEFAULT_CONCURRENCY }: RunOptions = {},
): Promise<Output[]> {
  const outputs: Output[] = [];
  const failures = new Map<number, unknown>();
  // The workers share one iterator, so each call is taken once.
  const waiting = run.calls.entries();
  async function work(): Promise<void> {
    for (const [index, args] of waiting) {
      if (failures.size > 0) return;
      try {
        signal?.throwIfAborted();
        outputs[index] = await call(args, index);
      } catch (error) {
        failures.set(index, error);
      }
    }
  }
  await Promise.all(Array.from({ length: concurrency }, work));
  if (failures.size === 0) return outputs;
  const first = Math.min(...failures.keys());
  if (run.calls.length === 1) throw failures.get(first);
  signal?.throwIfAborted();
  throw new PartNotReadError(run, first, failures.get(first));
}
