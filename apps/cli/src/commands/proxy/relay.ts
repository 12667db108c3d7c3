import { setTimeout as sleep } from "node:timers/promises";
import { createProxy, type Finding, type ProxyOptions } from "@time/bind/proxy";
import { EXIT_STATUS } from "../../terminal/exit-status.js";
import { LineWriter, readLines } from "../../transport/lines.js";
import { readFault } from "../../transport/read-fault.js";
import type { Connect, Ending } from "../../transport/server-link.js";
import { stopOnSignals } from "../../transport/signals.js";
import { warn } from "./warn.js";

/** How long requests may still run once the client has closed the proxy's input. */
const LAST_ANSWERS_MS = 3000;

/** How a relay binds calls. */
export interface RelayOptions extends Pick<ProxyOptions, "config" | "turn" | "log"> {
  /** Tells the person about a finding, or throws if it makes the config unusable. */
  readonly onFinding: (finding: Finding) => void;
}

/** Relays between the client on standard input and output and a server, until either ends. Gives the exit status. */
export async function relay(connect: Connect, { onFinding, ...options }: RelayOptions): Promise<number> {
  const client = new LineWriter(process.stdout);
  let fault: Ending | undefined;

  const fail = (ending: Ending): void => {
    fault ??= ending;
    proxy.close(fault.reason);
    server.stop();
  };
  const proxy = createProxy({
    ...options,
    toClient: (line) => client.write(line),
    toServer: (line) => server.send(line),
    onFinding(finding) {
      try {
        onFinding(finding);
      } catch (error) {
        fail({ reason: (error as Error).message, status: EXIT_STATUS.badInput });
      }
    },
  });
  const server = connect((line) => {
    proxy.fromServer(line);
    return client.ready();
  });
  stopOnSignals(server);

  async function readClient(): Promise<void> {
    try {
      for await (const line of readLines(process.stdin)) {
        proxy.fromClient(line);
        await Promise.all([server.ready(), client.ready()]);
      }
    } catch (error) {
      const ending = readFault(error);
      if (ending) fail(ending);
    }
    await Promise.race([proxy.idle(), sleep(LAST_ANSWERS_MS, undefined, { ref: false })]);
    server.stop();
  }

  void readClient();
  const ending = await server.ended;
  const { reason, status } = fault ?? ending;
  proxy.close(reason);
  process.stdin.destroy();
  if (status !== 0) warn(reason);
  return status;
}
