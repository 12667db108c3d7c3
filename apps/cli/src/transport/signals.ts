import { constants } from "node:os";
import type { ServerLink } from "./server-link.js";

const STOPPING_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
// An SDK client may kill the proxy one second after it asked it to stop.
const EXIT_AFTER_MS = 900;

/** The status that a shell reports for a process that a signal ended. */
export function statusOfSignal(signal: NodeJS.Signals): number {
  return 128 + constants.signals[signal];
}

/** Passes on a signal to stop, and then ends the proxy even if its client has stopped reading. */
export function stopOnSignals(server: ServerLink): void {
  for (const signal of STOPPING_SIGNALS) {
    process.on(signal, () => {
      server.stop(signal);
      setTimeout(() => process.exit(statusOfSignal(signal)), EXIT_AFTER_MS).unref();
    });
  }
}
