import { availableParallelism } from "node:os";
import { Readable } from "node:stream";
import { setFlagsFromString } from "node:v8";
import type { Row, Sharing } from "@time/tools/batch";
import { Hand } from "./hand.js";
import type { Task } from "./task.js";

/** Less than this is done before a thread could start. */
const START_CHARS = 2_000_000;
/** How many lots may wait for a thread, so that it is never idle while this one works. */
const BACKLOG = 4;

/** A thread for each other core, once the input proves large. This thread does the lots that none is free for. */
export class Crew<Lot extends { readonly rows: readonly Row[] }, Result> {
  private hands: Hand<Result>[] = [];
  private chars = 0;

  constructor(private readonly task: Task) {}

  readonly share: Sharing<Lot, Result> = (lots, work) => this.inOrder(lots, work);

  stop(): void {
    for (const hand of this.hands) hand.stop();
  }

  private async *inOrder(lots: AsyncIterable<Lot>, work: (lot: Lot) => Result): AsyncGenerator<Result> {
    const failures: unknown[] = [];
    // A stream that fails drops what it holds, and the lots before a fault must still be answered.
    async function* untilFailure() {
      try {
        yield* lots;
      } catch (error) {
        failures.push(error);
      }
    }
    const concurrency = 2 * BACKLOG * availableParallelism();
    yield* Readable.from(untilFailure(), { highWaterMark: 1 }).map(
      (lot: Lot) => this.handFor(lot)?.take(lot) ?? work(lot),
      { concurrency },
    );
    if (failures.length > 0) throw failures[0];
  }

  private start(): void {
    // V8 lets each heap grow to four times what is alive, though nearly all here is garbage at once.
    setFlagsFromString("--heap-growing-percent=10");
    this.hands = Array.from({ length: availableParallelism() - 1 }, () => new Hand(this.task));
    for (const hand of this.hands) hand.start();
  }

  private handFor({ rows }: Lot): Hand<Result> | undefined {
    if (this.chars < START_CHARS) {
      for (const { text = "" } of rows) this.chars += text.length;
      if (this.chars >= START_CHARS) this.start();
    }
    // An error does not survive the trip to another thread.
    return rows.some(({ error }) => error)
      ? undefined
      : this.hands.find(({ isReady, backlog }) => isReady && backlog < BACKLOG);
  }
}
