import { fileURLToPath } from "node:url";
import { SEC_PER_DAY } from "@time/instant";
import type { LogLevel, ServiceOptions } from "@time/server";
import type { ErrandOutcome } from "@time/server/chores";
import type { Option } from "commander";
import { catalogFlags, flag, list, trueOrFalse, wholeNumber } from "../../input/flags.js";
import { Hand } from "../../threads/hand.js";
import type { DefineCommand } from "../command.js";
import { addExamples } from "../help-examples.js";

const LOG_LEVELS: readonly LogLevel[] = ["debug", "info", "warn", "error", "silent"];
const STOP_SIGNALS = ["SIGTERM", "SIGINT"] as const;

type Flags = Omit<ServiceOptions, "token" | "staticFolder" | "logStream" | "sendErrand">;

function serveFlags(): Option[] {
  const seconds = (name: string, description: string, min: number, fallback: number) =>
    flag(`${name} <seconds>`, description).argParser(wholeNumber(min, SEC_PER_DAY)).default(fallback);
  return [
    flag("--host <address>", "the address to listen on").default("127.0.0.1"),
    flag("--port <port>", "the port, or 0 for any free one").argParser(wholeNumber(0, 65_535)).default(8080),
    ...catalogFlags(),
    flag("--allow-no-token [true|false]", "listen beyond loopback with no token").argParser(trueOrFalse).preset("true"),
    flag("--allowed-hosts <names>", "the names that clients use for the service, or *").argParser(list),
    flag("--trust-proxy <ranges>", "believe X-Forwarded-For from these addresses or CIDR ranges").argParser(list),
    flag("--rate-limit <count>", "requests a minute for each client address").argParser(wholeNumber(1, 1e9)),
    seconds("--request-timeout", "time for a request to arrive, and for a batch to be answered", 1, 120),
    seconds("--stop-delay", "after SIGTERM, go on serving this long while /readyz fails", 0, 0),
    seconds("--stop-timeout", "then wait this long for requests in flight", 0, 20),
    flag("--log-level <level>", "the least level that is logged").choices(LOG_LEVELS).default("info"),
  ];
}

/** `attime serve` */
export const defineServe: DefineCommand = (command) => {
  command.description(
    "Serves the tools over HTTP and MCP, with a web page at / and an API reference at /docs. " +
      "With ATTIME_TOKEN set, executing a tool and reading /metrics need that bearer token.",
  );
  for (const option of serveFlags()) command.addOption(option);
  addExamples(
    command,
    "attime serve",
    "ATTIME_TOKEN=$(cat token) attime serve --host 0.0.0.0 --allowed-hosts time.example.com",
  );
  command.action(serve);
};

async function serve(flags: Flags): Promise<void> {
  // Asked for first: a supervisor may send its signal the moment that the port opens.
  const signalled = firstStopSignal();
  const { startService } = await import("@time/server");
  const hand = new Hand<ErrandOutcome>({ service: { zone: flags.zone, tools: flags.tools } });
  const service = await startService({
    ...flags,
    // It has no flag, as a command line is visible to every user of the machine.
    token: process.env.ATTIME_TOKEN,
    sendErrand: (errand) => hand.take(errand),
    staticFolder: fileURLToPath(new URL("static", import.meta.url)),
  });
  if (process.stderr.isTTY) process.stderr.write(`Open ${service.url}, or ${service.url}/docs. Ctrl-C stops it.\n`);
  await signalled;
  await service.stop();
  hand.stop();
}

// The handlers stay: `npm start` passes on a Ctrl-C that the process has also had from the terminal.
function firstStopSignal(): Promise<unknown> {
  return new Promise((resolve) => {
    for (const signal of STOP_SIGNALS) process.on(signal, resolve);
  });
}
