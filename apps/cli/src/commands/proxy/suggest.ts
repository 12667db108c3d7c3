import { type Listing, suggestBinding, suggestConfig, ToolLister } from "@time/bind/proxy";
import { version } from "../../../package.json";
import { printableLines } from "../../terminal/printable.js";
import { type Connect, LOST_STATUS } from "../../transport/server-link.js";
import { stopOnSignals } from "../../transport/signals.js";
import { reportSuggestion } from "./findings.js";
import { warn } from "./warn.js";

// Long enough for npx or uvx to fetch the server first.
const MAX_WAIT_SEC = 120;

/** Prints the config that binds a server's tools as the proxy does with none. Gives the exit status. */
export async function suggest(connect: Connect): Promise<number> {
  const lister = new ToolLister((line) => server.send(line));
  const server = connect(async (line) => lister.fromServer(line));
  stopOnSignals(server);
  const { tools, failure } = await new Promise<Listing>((resolve) => {
    const fail = (reason: string) => resolve({ tools: [], failure: reason });
    setTimeout(fail, MAX_WAIT_SEC * 1000, `it gave no answer in ${MAX_WAIT_SEC} seconds`).unref();
    void server.ended.then(({ reason }) => fail(reason));
    void lister.list({ name: "attime", version }).then(resolve);
  });
  server.stop();
  await server.ended;
  if (failure !== undefined) {
    warn(`the server did not list its tools: ${failure}`);
    return LOST_STATUS;
  }

  const config = suggestConfig(tools);
  process.stdout.write(`${printableLines(JSON.stringify(config, null, 2))}\n`);
  for (const tool of tools) reportSuggestion(suggestBinding(tool));
  warn(`tools that are bound: ${Object.keys(config.tools).length} of ${tools.length}`);
  return 0;
}
