import type { CatalogOptions } from "./catalog-options.js";
import type { Errand, ErrandOutcome } from "./chores/handover.js";

/** The least level that is logged. Requests are `info`, and probes `debug`. */
export type LogLevel = "debug" | "info" | "warn" | "error" | "silent";

/** How the service runs. Up to `logLevel`, each is the `attime serve` flag of the same name. */
export interface ServiceOptions extends CatalogOptions {
  readonly host: string;
  /** 0 takes any free port. */
  readonly port: number;
  /** Lets the service listen beyond loopback with no token. */
  readonly allowNoToken?: boolean;
  /** The names that clients use for the service, besides `localhost`, `host` and IP addresses. `*` is any name. */
  readonly allowedHosts?: readonly string[];
  /** The addresses or CIDR ranges of proxies whose `X-Forwarded-For` is believed. */
  readonly trustProxy?: readonly string[];
  /** Requests a minute that one client address may execute. */
  readonly rateLimit?: number;
  /** Seconds for a request to arrive, and again for a batch to be answered. */
  readonly requestTimeout: number;
  /** Seconds that a stopping service goes on taking requests, while `/readyz` says no. */
  readonly stopDelay: number;
  /** Seconds that it then waits for requests in flight. */
  readonly stopTimeout: number;
  readonly logLevel: LogLevel;
  /** The bearer token that the routes that execute, and `/metrics`, need. */
  readonly token?: string;
  /** Bytes that the bodies of all batches in flight may take on disk. 1 GiB by default. */
  readonly maxSpoolBytes?: number;
  /** The folder that `collectStatic` filled. */
  readonly staticFolder: string;
  /** Has another thread do the work on a large request, with `runErrand`. By default, this one does it. */
  readonly sendErrand?: (errand: Errand) => Promise<ErrandOutcome>;
  /** Takes each line of the log. By default, standard output. */
  readonly logStream?: { write(line: string): void };
}
